import type { TalkButton, TalkMessage } from '#shared/contract/talk';
import { Problem, toNotice } from '#shared/notice';
import { optionWords } from '#shared/option-words';
import { type Order, orderLabel } from '#shared/orders';
import { t } from '#shared/text';
import { ordersBrokenBy } from '#engine/orders/binding';
import { type ModelReading, OrderCodes, replyIn } from '#engine/orders/order-codes';
import { type ChatReading, readOrders } from '#engine/orders/read-orders';
import { mergeOrders, type OrderChanges } from '#engine/orders/standing-orders';
import type { Core } from '../../core/feature';
import type { ChatMessage, Model } from '../../models/model';
import { sameOrder } from '../orders';
import type { Intention, Seat } from '../seat';
import { answerAbout } from './intention';
import { direct, giveOrders, type Listener, type OrderChange, sentences, undoChange } from './obey';
import { TalkLog } from './talk-log';
import { replyPrompt } from './talk-prompt';

const LINES_FOR_MODEL = 6;
const LINE_LENGTH = 240;
/** Past this many replies under way, the oldest is given up. */
const MOST_REPLIES = 3;

/** A line of the player's, from when it is said until its reply is over. */
interface HeardLine {
  id: number;
  text: string;
  byRule: ChatReading;
  /** Whether its orders have been dealt with. */
  settled: boolean;
  /** What later lines have changed meanwhile, which goes before it. */
  overtakenBy: OrderChanges[];
}

/** Talk with whoever plays a seat: it reads lines as orders, confirms them and answers. It never sends a Move. */
export class SeatTalk {
  protected readonly log: TalkLog;
  /** What the seat last chose, or said that it would. */
  protected intention?: Intention;
  private readonly replies = new Map<AbortController, HeardLine | undefined>();
  private readonly failed = new Map<number, HeardLine>();
  private lastChange?: OrderChange;
  private followed?: Seat;
  /** Buttons, and the memory of which broken orders were told, last for one floor. */
  private floor?: { id: string; told: Set<string> };

  constructor(
    protected readonly core: Core,
    fileName: string,
    private readonly changed: () => void,
  ) {
    this.log = new TalkLog(fileName, core.panel, changed);
    core.settings.subscribe(() => this.followed?.model ?? this.stop());
  }

  get messages(): TalkMessage[] {
    return this.log.messages;
  }

  /** Recent talk, for a model. */
  recent(orders: Order[], before = Infinity): string[] {
    return this.log
      .heard(orders)
      .filter(({ id }) => id < before)
      .slice(-LINES_FOR_MODEL)
      .map(({ from, text }) => `${from === 'player' ? 'Player' : 'You'}: ${text.slice(0, LINE_LENGTH)}`);
  }

  playerSays(text: string, listener: Listener): void {
    const { seat } = listener;
    this.see(listener);
    const byRule = readOrders(text, seat.board?.snapshot);
    const id = this.log.add({ from: 'player', text });
    const line: HeardLine = { id, text, byRule, settled: false, overtakenBy: [] };
    const model = seat.model;
    if (byRule.certain || !model) this.settle(line, byRule, listener, !model);
    // Pause, Resume and the like need no chat, and must cost nothing.
    if (model && !(byRule.certain && byRule.direction)) void this.reply(model, line, listener);
  }

  press({ message: id, button }: TalkButton, listener: Listener): void {
    const { undoable, suggestions } = this.log.find(id) ?? {};
    const order = typeof button === 'number' ? suggestions?.[button] : undefined;
    const line = this.failed.get(id);
    const model = listener.seat.model;
    if (order) {
      this.obey({ orders: [order], ends: [], suggestions: [] }, listener);
    } else if (button === 'undo' && undoable) this.say(this.undo(listener.seat));
    else if (button === 'retry' && line && model) {
      this.failed.delete(id);
      this.log.edit(id, { text: '', failure: undefined });
      void this.reply(model, line, listener);
    } else throw new Problem({ message: { key: 'play.outdated' } });
  }

  /** Keeps up with the seat. Call it whenever that changes. */
  see({ seat }: Listener): void {
    if (seat !== this.followed) seat.on('intent', (intention) => this.noteIntention(seat, intention));
    this.followed = seat;
    this.log.follow(seat.journal);
    const id = `${seat.journal?.id} ${seat.board?.snapshot.run?.floor}`;
    const { added = [] } = this.lastChange ?? {};
    const lapsed =
      added.length > 0 && !added.some((given) => seat.orders.some((order) => sameOrder(order, given)));
    const movedOn = id !== this.floor?.id;
    if (movedOn) this.floor = { id, told: new Set() };
    if (movedOn || lapsed) this.keepForUndo(undefined);
    if (movedOn) this.log.withdraw('suggestions');
  }

  /** Ends the replies that are under way. */
  stop(): void {
    for (const reply of this.replies.keys()) reply.abort();
  }

  clear(): void {
    this.log.clear();
    this.failed.clear();
    this.intention = this.lastChange = undefined;
  }

  /** Whether someone else, such as an outside agent, answers what is no order. */
  protected get answeredElsewhere(): boolean {
    return false;
  }

  protected get replying(): boolean {
    return this.replies.size > 0;
  }

  protected say(text: string, buttons: Pick<TalkMessage, 'undoable' | 'suggestions'> = {}): void {
    if (text) this.log.add({ from: 'teammate', text, ...buttons });
  }

  /** Streams a model's words into a message. With no line to answer it fails silently, as when the budget is spent. */
  protected async speak(
    model: Model,
    seat: Seat,
    prompt: (signal: AbortSignal) => Promise<ChatMessage[]>,
    line?: HeardLine,
    onText?: (answer: string, whole: boolean) => void,
  ): Promise<void> {
    for (const [at, [reply, answers]] of [...this.replies].toReversed().entries())
      if (!answers || at >= MOST_REPLIES - 1) reply.abort();
    const reply = new AbortController();
    const { signal } = reply;
    this.replies.set(reply, line);
    const id = this.log.add({ from: 'teammate', text: '', streaming: true });
    const show = (answer: string, whole: boolean): void => {
      this.log.edit(id, { text: replyIn(answer) });
      onText?.(answer, whole);
    };
    try {
      const answer = await model.chat(await prompt(signal), {
        signal,
        onText: (partial) => show(partial, false),
        onUsage: (usage) => seat.spend(usage, model.name),
      });
      show(answer, true);
    } catch (error) {
      if (line && !signal.aborted) {
        this.failed.set(id, line);
        this.log.edit(id, { failure: toNotice(error) });
      }
    }
    this.replies.delete(reply);
    this.log.edit(id, { streaming: false });
  }

  /** One request both reads the line, if the rules could not, and answers it. The next play waits for the reading. */
  private async reply(model: Model, line: HeardLine, listener: Listener): Promise<void> {
    const { seat } = listener;
    const { text, byRule } = line;
    const runId = seat.journal?.id;
    const company = { coop: seat.options.coop !== undefined };
    const codes = line.settled ? undefined : new OrderCodes(seat.board?.snapshot, company);
    const playOn = codes && seat.readings.begin(this.core.settings.get().teammate.thinkingSeconds * 1000);
    const settle = (reading: ModelReading, alone: boolean): void => {
      if (!line.settled && (!runId || runId === seat.journal?.id))
        this.settle(line, reading, listener, alone);
      playOn?.();
    };
    const prompt = async (signal: AbortSignal): Promise<ChatMessage[]> =>
      replyPrompt(seat, {
        text,
        earlier: this.recent(seat.orders, line.id),
        reading: codes?.instructions,
        plan: byRule.asks && (await this.answer(byRule.asks, seat, signal)),
      });
    let answered = false;
    await this.speak(model, seat, prompt, line, (answer, whole) => {
      answered = whole;
      const reading = codes?.read(answer, { whole });
      if (reading) settle(reading, false);
    });
    // With no reading from the model, the rules' own stands.
    const wasRead = line.settled;
    settle(byRule, false);
    if (!answered && byRule.asks) this.tellPlan(byRule.asks, seat);
    // Trying again may still find the order in a line that gave none.
    if (!wasRead && !this.log.find(line.id)?.orders) line.settled = false;
  }

  /** `alone`: no model will answer. */
  private settle(line: HeardLine, reading: ModelReading, listener: Listener, alone: boolean): void {
    line.settled = true;
    const standing = line.overtakenBy.reduce(mergeOrders, reading.orders);
    const orders = reading.orders.filter((order) => standing.some((other) => sameOrder(order, other)));
    const said = this.obey({ ...reading, orders }, listener, line.id);
    if (!alone || this.answeredElsewhere) return;
    if (line.byRule.asks) this.tellPlan(line.byRule.asks, listener.seat);
    else if (!said) this.say(t('talk.notAnOrder'));
  }

  /** Whether there was anything to say. */
  private obey(reading: ModelReading, listener: Listener, lineId = Infinity): boolean {
    const { seat } = listener;
    const { orders, suggestions } = reading;
    const { direction, ...changes } = seat.options.coop ? reading : withoutTeammate(reading);
    const earlier = [...this.replies.values()].filter((line) => line && !line.settled && line.id < lineId);
    if (direction === 'undo' && earlier.length > 0) {
      earlier.at(-1)!.settled = true;
      this.say(t('talk.undone'));
      return true;
    }
    for (const line of earlier) line?.overtakenBy.push(changes);
    const done = direction && (direction === 'undo' ? this.undo(seat) : direct(listener, direction));
    const { given, said, ...change } = giveOrders(
      seat,
      changes,
      this.core.settings.get().teammate.leadsOnMap,
    );
    const undoable = change.added.length + change.removed.length > 0 || undefined;
    if (orders.length > 0) this.log.withdraw('suggestions');
    if (given.length > 0) this.log.edit(lineId, { orders: given });
    if (undoable) this.keepForUndo(change);
    const text = sentences([done, said]) || (changes.ends.length > 0 ? t('talk.noneStood') : '');
    const doubts = !text && suggestions.length > 0 && !this.answeredElsewhere;
    if (doubts) this.say(t('talk.didYouMean', { count: suggestions.length }), { suggestions });
    else this.say(text, { undoable });
    return doubts || text !== '';
  }

  private keepForUndo(change: OrderChange | undefined): void {
    this.lastChange = change;
    this.log.withdraw('undoable');
  }

  private undo(seat: Seat): string {
    const { lastChange } = this;
    this.keepForUndo(undefined);
    if (lastChange) undoChange(seat, lastChange);
    return t(lastChange ? 'talk.undone' : 'talk.nothingToUndo');
  }

  private async answer(question: 'plan' | 'why', seat: Seat, signal: AbortSignal): Promise<string> {
    const { text, about } = await answerAbout(question, seat, this.intention, signal);
    this.intention = about ?? this.intention;
    return text;
  }

  private tellPlan(question: 'plan' | 'why', seat: Seat): void {
    this.answer(question, seat, new AbortController().signal).then(
      (text) => this.say(text),
      (error: unknown) => this.log.add({ from: 'teammate', text: '', failure: toNotice(error) }),
    );
  }

  /** An order that a play goes against is owned up to, once on a floor. */
  private noteIntention(seat: Seat, intention: Intention): void {
    const { option, snapshot } = intention;
    this.intention = intention;
    for (const order of ordersBrokenBy(option, seat.orders, snapshot).map(orderLabel)) {
      if (!this.floor?.told.has(order))
        this.say(t('talk.broke', { order, plan: optionWords(option).action }));
      this.floor?.told.add(order);
    }
    this.changed();
  }
}

/** With nobody to wait for, "wait" is Pause and "go ahead" is Resume. */
function withoutTeammate({ orders, ends, direction }: ModelReading): Omit<ModelReading, 'suggestions'> {
  const waits = orders.some(({ kind }) => kind === 'wait');
  return {
    orders: orders.filter(({ kind }) => kind !== 'wait'),
    ends,
    direction: waits ? 'pause' : direction === 'goAhead' ? 'resume' : direction,
  };
}
