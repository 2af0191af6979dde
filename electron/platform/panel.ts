import type { Events, PanelEvent, PanelState } from '#shared/contract/index';
import { type Notice, noticeId } from '#shared/notice';

const SEND_INTERVAL_MS = 25;

/** The state that windows mirror. Each service publishes its part as it is created. */
export class Panel {
  readonly state = { notices: [] as Notice[] } as PanelState;
  private readonly listeners = new Set<(event: PanelEvent) => void>();
  private unsent: Partial<PanelState> = {};
  private timer?: NodeJS.Timeout;

  publish<Part extends keyof PanelState>(part: Part, value: PanelState[Part]): void {
    this.state[part] = value;
    if (this.listeners.size === 0) return;
    this.unsent[part] = value;
    this.timer ??= setTimeout(() => this.flush(), SEND_INTERVAL_MS);
  }

  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    for (const listener of this.listeners) listener({ name, payload } as PanelEvent);
  }

  /** Shows a fault of the panel itself until the player dismisses it. */
  report(notice: Notice): void {
    this.dismiss(noticeId(notice));
    this.publish('notices', [...this.state.notices, notice]);
  }

  /** Takes a `noticeId`. */
  dismiss(id: string): void {
    const others = this.state.notices.filter((notice) => noticeId(notice) !== id);
    if (others.length < this.state.notices.length) this.publish('notices', others);
  }

  listen(listener: (event: PanelEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sends what changed now, rather than with the next batch. */
  flush(): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    const changed = this.unsent;
    this.timer = undefined;
    this.unsent = {};
    this.emit('panel.changed', changed);
  }
}
