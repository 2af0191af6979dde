import { once } from 'node:events';
import type { Effort, Option, Prediction } from '#shared/decision';
import { noticeText, toNotice } from '#shared/notice';
import { type Order, type OrderKind, orderLabel, orderText } from '#shared/orders';
import type { Screen, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import { singleMove } from '../play/find-again';
import { buildQuestion } from '../play/prompt/question';
import { readState } from '../mods/adapters';
import { requestBody } from '../models/request-body';
import { readOrders } from '#engine/orders/read-orders';
import { predictEach } from '#engine/observe/predict';
import { decide } from '#engine/tactician/decide';
import { afterSeeing, newMemory } from '#engine/tactician/memory';
import { routineMove } from '#engine/tactician/routine';
import { readStatesFile } from './saved-states';
import { splitStates } from './split-states';
import { EXIT, oneLine, progress, usageError } from './usage';

/** A file with this many unreadable entries in a row is some other kind of file. */
const MOST_ERRORS_IN_A_ROW = 10_000;

/** How a line of chat was read. */
interface Heard {
  orders: Order[];
  ends: OrderKind[];
  suggestions: Order[];
}

export interface AdviseFlags {
  json?: boolean;
  say?: string;
  effort?: Effort;
}

export interface StateAdvice extends Partial<Heard> {
  screen: Screen;
  moves: { label: string; request: unknown; predicted?: Prediction }[];
  options: Pick<Option, 'label' | 'why'>[];
  prompt: unknown;
}

function hear(text: string, snapshot: Snapshot): Heard {
  const { orders, ends, suggestions } = readOrders(text, snapshot);
  return { orders, ends: [...new Set(ends.map(({ kind }) => kind))], suggestions };
}

function heardLines({ orders, ends = [], suggestions = [] }: Partial<Heard>): string[] {
  if (!orders) return [];
  const lists = {
    orders: orders.map(orderText),
    ends: ends.map((kind) => t(`order.kind.${kind}`)),
    suggestions: suggestions.map(orderLabel),
  };
  const lines = (['orders', 'ends', 'suggestions'] as const)
    .filter((name) => lists[name].length > 0)
    .map((name) => t(`order.heard.${name}`, { list: lists[name].join('; ') }));
  return (lines.length > 0 ? lines : [t('order.heard.nothing')]).map((line) => `  ${oneLine(line)}`);
}

export function adviseOn(raw: unknown, said?: string, effort?: Effort): StateAdvice {
  const board = readState(raw);
  const { snapshot, moves } = board;
  const heard = said === undefined ? undefined : hear(said, snapshot);
  const context = {
    memory: afterSeeing(newMemory(), snapshot),
    orders: heard?.orders ?? [],
    effort,
    insight: true,
  };
  const routine = snapshot.waitingFor ? undefined : routineMove(board, context.memory);
  const decision = routine || snapshot.waitingFor ? undefined : decide(board, context);
  const options = routine ? [singleMove(routine)] : (decision?.options ?? []);
  const predictions = predictEach(
    snapshot,
    moves.map(({ action }) => action),
  );
  return {
    screen: snapshot.screen,
    ...heard,
    moves: moves.map(({ label, request }, at) => ({
      label,
      request,
      predicted: predictions[at],
    })),
    options: options.map(({ label, why }) => ({ label, why })),
    prompt:
      decision && options.length > 1
        ? requestBody(buildQuestion(board, decision, context, { notes: '', talk: [] }))
        : null,
  };
}

function asText(number: number, advice: StateAdvice | { error: string }): string {
  if ('error' in advice) return `#${number} ${oneLine(advice.error)}`;
  const options = advice.options.map(
    ({ label, why }, at) => `  ${at + 1}. ${oneLine(why ? `${label} (${why})` : label)}`,
  );
  return [
    `#${number} ${advice.screen}`,
    ...heardLines(advice),
    ...(options.length > 0 ? options : [`  ${t('cli.nothingToChoose')}`]),
  ].join('\n');
}

/** A state that can't be read gives an error in its place, and the rest go on. */
export async function advise(path: string, { json, say, effort }: AdviseFlags): Promise<number> {
  let [entries, read, errorsInARow] = [0, 0, 0];
  for (const state of splitStates(await readStatesFile(path))) {
    if (errorsInARow++ === MOST_ERRORS_IN_A_ROW) {
      progress(t('cli.notStates', { limit: MOST_ERRORS_IN_A_ROW.toLocaleString('en') }));
      return EXIT.stopped;
    }
    entries++;
    let advice: StateAdvice | { error: string };
    try {
      advice = adviseOn(state.read(), say, effort);
      read++;
      errorsInARow = 0;
    } catch (error) {
      advice = { error: t('cli.atLine', { line: state.line, problem: noticeText(toNotice(error)) }) };
    }
    if (!process.stdout.write(`${json ? JSON.stringify(advice) : asText(entries, advice)}\n`))
      await once(process.stdout, 'drain');
  }
  if (entries === 0) throw usageError('cli.noStates', { path });
  return read > 0 ? EXIT.finished : EXIT.stopped;
}
