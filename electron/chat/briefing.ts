import type { Attachments } from '#shared/contract/chat';
import type { Coordinates, Snapshot } from '#shared/snapshot';
import { describeBoard } from '../play/prompt/question';
import { inline, namedLine, section } from '../play/prompt/items';
import { optionLine, outlookLines } from '../play/prompt/outlook';
import type { LiveBoard } from '../play/game-link';
import type { Seat } from '../play/seat';
import { factsNamedIn } from './facts';

const LOOK_UP_MS = 3000;

export const ADVISOR = [
  'You advise a player of Slay the Spire 2 (or the first game, if the data says so). Be brief and concrete, use Markdown, and reply in the player’s language.',
  'Take what cards, relics and enemies do only from the game data given with a question. Where it is not given, say that you are going by memory, which may be out of date.',
  'The tactician’s lines are worked out by a calculator: trust their numbers unless marked unsure. You can’t act in the game.',
].join('\n');

/** What goes with a question. */
export interface Briefing {
  /** The same game data at two lengths, the fuller first. */
  texts: [full: string, brief: string];
  screenshot?: Uint8Array;
  attached: Attachments;
}

function routeLine({ map }: Snapshot, route: Coordinates[] = []): string {
  const ahead = route.filter(({ row }) => row > (map?.current?.row ?? -1));
  const rooms = ahead.flatMap(
    ({ row, col }) => map?.nodes.find((node) => node.row === row && node.col === col)?.room ?? [],
  );
  return inline('Planned route', rooms.join(' → '));
}

async function tacticianLines(seat: Seat, board: LiveBoard, signal: AbortSignal): Promise<string> {
  const { snapshot } = board;
  const context = { ...seat.context(), insight: true };
  const { options = [], insight } = (await seat.options.planner.decide(board, context, signal)) ?? {};
  const lines = options.map(
    (option, index) => `${index + 1}. ${optionLine(option, options, seat.orders, snapshot)}`,
  );
  return [
    routeLine(snapshot, context.memory.route ?? options[0]?.route),
    ...outlookLines(snapshot, { insight }, context.memory),
    section('The tactician’s lines, best first', lines),
  ]
    .filter(Boolean)
    .join('\n');
}

/** Only reads from the game. `board` is absent where the state is not attached. */
export async function brief(
  question: string,
  seat: Seat | undefined,
  board: LiveBoard | undefined,
  withScreenshot: boolean,
  signal: AbortSignal,
): Promise<Briefing> {
  if (!seat) return { texts: ['', ''], attached: { state: false, screenshot: false } };
  const [facts, lines, screenshot] = await Promise.all([
    factsNamedIn(question, seat.game, AbortSignal.any([signal, AbortSignal.timeout(LOOK_UP_MS)])),
    board && tacticianLines(seat, board, signal),
    withScreenshot ? seat.game.screenshot?.().catch(() => undefined) : undefined,
  ]);
  const data = section(
    'Game data',
    facts.map((fact) => `${fact.kind} ${namedLine(fact)}`),
  );
  const text = (detail: 'full' | 'brief'): string =>
    [board && describeBoard(board.snapshot, detail), lines, data].filter(Boolean).join('\n');
  return {
    texts: [text('full'), text('brief')],
    screenshot,
    attached: { state: board !== undefined, screenshot: screenshot !== undefined },
  };
}
