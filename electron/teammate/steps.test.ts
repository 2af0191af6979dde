import { describe, expect, it } from 'vitest';
import type { Launch } from '#shared/contract/teammate';
import { Steps } from './steps';

const hang = () => new Promise<never>(() => undefined);

describe('Steps', () => {
  it('field fault: an invite that hangs shows its step, and ends at the deadline with the reason', async () => {
    const shown: Launch[] = [];
    const steps = new Steps(new AbortController().signal, 20, (launch) => shown.push(launch));
    await steps.run('backUp', async () => undefined);
    await expect(steps.until('startTeammate', hang)).rejects.toThrow(/did not answer within 0.02 s/);
    expect(shown.at(-1)?.steps).toEqual(['backUp', 'startTeammate']);
  });

  it('ends a step on Cancel, and begins no other', async () => {
    const cancel = new AbortController();
    const steps = new Steps(cancel.signal, 60_000, () => undefined);
    const waiting = steps.run('modInvite', hang);
    cancel.abort();
    await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
    await expect(steps.run('join', async () => 'ran')).rejects.toMatchObject({ name: 'AbortError' });
  });
});
