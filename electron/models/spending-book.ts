import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { assumedPrices, type Budget, type Cap, caps, type ModelsState } from '#shared/contract/models';
import { Problem, toNotice } from '#shared/notice';
import { addUsage, formatCost, noUsage, type Usage } from '#shared/usage';
import type { Core } from '../core/feature';
import { isLocked, tryLock, type Unlock } from '../storage/process-lock';
import type { VersionedFile } from '../storage/versioned-file';
import { type BudgetClaim, outputRoom, raisedLimit, usedOf } from './budget';
import type { CommandCaps } from './model';
import { pause } from './pause';
import { estimatedUsage } from './pricing';
import { openSpendingFile, type SavedSpending } from './spending-file';
import { LEAST_OUTPUT } from './window-fit';

const WAIT_MS = 50;

type BudgetHold = SavedSpending['holds'][number];

export interface Reservation {
  /** Lower than the claim's where the budget has no room for more. */
  outputCap: number;
  settle(usage: Usage): void;
}

/** A cap that binds a request, with what counts against it. */
interface CapInForce {
  cap: Cap;
  limit: number;
  used: number;
  held: number;
}

const withHolds = (usage: Usage, holds: BudgetHold[]): Usage =>
  holds.reduce((sum, { most }) => addUsage(sum, most), usage);

/** Spending and its caps, shared by every process on one home folder. */
export class SpendingBook {
  private readonly file: VersionedFile<SavedSpending>;
  /** A command's flags, each in place of one saved cap, and the spending that they count. */
  private command?: { caps: CommandCaps; spent: Usage };
  private readonly ownHolds = new Map<string, Unlock>();

  constructor(
    private readonly core: Core,
    private readonly onChange: () => void,
  ) {
    this.file = openSpendingFile(core);
  }

  private get budget(): Budget {
    return this.core.settings.get().models.budget;
  }

  view(): Pick<ModelsState, 'spent' | 'spentLocally' | 'since' | 'nearestCap'> {
    const { budget } = this;
    const { spent, spentLocally, since } = this.withCrashesCounted(this.file.read());
    const share = (use: { used: number; limit: number }): number => (use.limit ? use.used / use.limit : 1);
    const [nearestCap] = caps
      .map((cap) => ({ cap, used: usedOf(cap, spent), limit: budget[cap] ?? Infinity }))
      .filter(({ limit }) => limit < Infinity)
      .sort((a, b) => share(b) - share(a));
    return { spent, spentLocally, since, nearestCap };
  }

  limitCommand(given: CommandCaps): void {
    this.command = { caps: given, spent: noUsage };
  }

  /** Sets aside the most that a request can use. Waits while only requests in flight are in the way. */
  async reserve(claim: BudgetClaim, signal: AbortSignal): Promise<Reservation> {
    const id = randomUUID();
    for (;;) {
      signal.throwIfAborted();
      // The panel may have lowered a cap since this process started.
      this.core.settings.reload();
      const inForce = this.capsInForce(this.file.read(), claim);
      if (inForce.some(({ cap }) => cap === 'dollars')) this.mentionAssumedPrice(claim);
      const outputCap = inForce.length === 0 ? claim.outputCap : this.hold(id, claim);
      if (outputCap) return { outputCap, settle: (usage) => this.settle(id, claim, usage) };
      await pause(WAIT_MS, signal);
    }
  }

  /** Goes to the figure that the player was shown, unless the cap has been set higher since. */
  raise(cap: Cap, to: number): void {
    this.core.settings.update('models', ({ budget }) => {
      const limit = budget[cap];
      return { budget: { ...budget, [cap]: limit === null ? null : Math.max(limit, to) } };
    });
  }

  reset(): void {
    const since = new Date().toISOString();
    this.core.panel.dismiss('models.spendingLost');
    this.file.change((saved) => ({
      ...this.withCrashesCounted(saved),
      since,
      spent: noUsage,
      spentLocally: noUsage,
    }));
    this.onChange();
  }

  /** Settings shows this beside the model, and a command has only its notices. */
  private mentionAssumedPrice({ model: name, pricing }: BudgetClaim): void {
    if (this.command && pricing.source === 'assumed')
      this.core.panel.report({
        message: { key: 'models.price.assumed', params: { name, ...assumedPrices } },
      });
  }

  private lockPath(id: string): string {
    return join(this.core.host.home, 'locks', `request-${id}`);
  }

  /** What a crashed process had in flight may have been charged. */
  private withCrashesCounted(saved: SavedSpending): SavedSpending {
    const lost = saved.holds.filter(({ id }) => !this.ownHolds.has(id) && !isLocked(this.lockPath(id)));
    if (lost.length === 0) return saved;
    for (const { id } of lost) rmSync(this.lockPath(id), { force: true });
    const holds = saved.holds.filter((hold) => !lost.includes(hold));
    return { ...saved, holds, spent: withHolds(saved.spent, lost) };
  }

  private capsInForce({ spent, holds }: SavedSpending, { local }: BudgetClaim): CapInForce[] {
    const { budget, command } = this;
    return caps.flatMap((cap) => {
      const flag = command?.caps[cap];
      const own = command && flag !== undefined;
      const limit = own ? flag : local && !budget.countLocal ? null : budget[cap];
      if (limit === null || limit === Infinity) return [];
      const inFlight = own ? holds.filter(({ id }) => this.ownHolds.has(id)) : holds;
      const used = usedOf(cap, own ? command.spent : spent);
      return [{ cap, limit, used, held: usedOf(cap, withHolds(noUsage, inFlight)) }];
    });
  }

  /** The output cap that was set aside, or nothing for now. A hold that other processes can't see is none. */
  private hold(id: string, claim: BudgetClaim): number | undefined {
    let unlock: Unlock | undefined;
    let refusal: Problem | undefined;
    try {
      unlock = tryLock(this.lockPath(id));
      const { holds } = this.file.changeOnDisk((saved) => {
        const file = this.withCrashesCounted(saved);
        const room = this.roomFor(file, claim);
        if (room instanceof Problem) refusal = room;
        if (typeof room !== 'number') return file;
        const most = estimatedUsage(claim.promptTokens, room, claim.pricing);
        return { ...file, holds: [...file.holds, { id, most }] };
      });
      const hold = holds.find((each) => each.id === id);
      if (hold && unlock) {
        this.ownHolds.set(id, unlock);
        return hold.most.completionTokens;
      }
    } catch (error) {
      const { detail } = toNotice(error);
      refusal ??= new Problem({ message: { key: 'models.spendingNotSaved' }, detail, next: 'resume' });
    }
    unlock?.();
    if (refusal) throw refusal;
    return undefined;
  }

  /** Nothing where the room is there, but requests in flight hold it. */
  private roomFor(file: SavedSpending, claim: BudgetClaim): number | Problem | undefined {
    const inForce = this.capsInForce(file, claim);
    const room = ({ cap, limit, used }: CapInForce, held = 0): number =>
      outputRoom(cap, limit - used - held, claim);
    const full = inForce.find((each) => room(each) < Math.min(LEAST_OUTPUT, claim.outputCap));
    if (full) return this.capProblem(full, claim);
    const outputCap = Math.min(claim.outputCap, ...inForce.map((each) => room(each)));
    return inForce.every((each) => room(each, each.held) >= outputCap) ? outputCap : undefined;
  }

  private capProblem({ cap, limit, used }: CapInForce, claim: BudgetClaim): Problem {
    const figure = (value: number): string =>
      cap === 'dollars' ? formatCost(value) : value.toLocaleString('en');
    if (this.command) {
      const key = this.command.caps[cap] === undefined ? 'models.cap.saved' : 'models.cap.own';
      return new Problem({ message: { key, params: { limit: figure(limit), flag: `--max-${cap}` } } });
    }
    const to = raisedLimit(cap, limit, used, claim);
    const assumed = cap === 'dollars' && claim.pricing.source === 'assumed';
    return new Problem({
      message: {
        key: assumed ? 'models.cap.dollarsAssumed' : `models.cap.${cap}`,
        params: { limit: figure(limit), raised: figure(to), cap, to },
      },
      next: 'raiseBudget',
    });
  }

  private settle(id: string, { local }: BudgetClaim, usage: Usage): void {
    if (this.command) this.command.spent = addUsage(this.command.spent, usage);
    const column = local && !this.budget.countLocal ? 'spentLocally' : 'spent';
    const unlock = this.ownHolds.get(id);
    this.file.change((file) => {
      const holds = file.holds.filter((hold) => hold.id !== id);
      // While a full disk put this off, another process took the hold for a crash's and counted it.
      if (unlock && holds.length === file.holds.length) return file;
      return { ...file, [column]: addUsage(file[column], usage), holds };
    });
    this.ownHolds.delete(id);
    unlock?.();
    this.onChange();
  }
}
