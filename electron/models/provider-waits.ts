import type { ProviderWait } from '#shared/contract/models';
import type { ProviderFault } from './fault';
import { pause } from './pause';

/** The requests that are waiting for another try, for the countdown. */
export class ProviderWaits {
  current: ProviderWait[] = [];

  constructor(private readonly onChange: () => void) {}

  async wait(model: string, { kind }: ProviderFault, ms: number, signal: AbortSignal): Promise<void> {
    const wait = { model, rateLimited: kind === 'rate', until: Date.now() + ms };
    this.current = [...this.current, wait];
    this.onChange();
    try {
      await pause(ms, signal);
    } finally {
      this.current = this.current.filter((other) => other !== wait);
      this.onChange();
    }
  }
}
