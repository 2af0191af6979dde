import { sumBy } from 'es-toolkit';
import type { Decision, Option } from '#shared/decision';
import { outlookText } from '#shared/insight-words';
import { orderForModel } from '#shared/orders';
import type { Board } from '#shared/move';
import type { Screen } from '#shared/snapshot';
import { currentLanguage } from '#shared/text';
import type { Question } from '../../models/model';
import { ranked } from '#engine/tactician/board';
import type { PlanContext } from '#engine/tactician/context';
import { floorsToBoss } from '#engine/tactician/memory';
import { boardParts, type Focus, needed, optional } from './board';
import { cardLines, inline, oneLine, section } from './items';
import { optionLine, outlookLines } from './outlook';

export { describeBoard } from './board';

const languages = { en: 'English', zh: 'Simplified Chinese' };
const talkKept = 6;
const longestNotes = 1000;
const longestTalk = 300;
/** Past this, by a rough count, the text of what is owned gives way. The rest of a request takes about 250. */
const mostTokens = 2300;
const deckBuilding: Screen[] = ['cardReward', 'shop', 'bundle', 'relicSelect', 'chest', 'event', 'selection'];

interface Extras {
  notes: string;
  talk: string[];
  /** The Options are not in the tactician's order. */
  shuffled?: boolean;
}

function systemText({ snapshot }: Board, { shuffled }: Extras): string {
  return [
    `You play Slay the Spire${snapshot.game === 'sts2' ? ' 2' : ''}. Pick the option most likely to win the run, and follow the player's wishes.`,
    `A calculator ${shuffled ? 'lists the options' : 'ranks the options, best guess first'}. In a fight each is a whole turn, with its outcome after the enemies act; trust its numbers unless marked unsure.`,
    `A card's cost and type are in brackets. Give the reason in ${languages[currentLanguage()]}; when taking a card, name the deck's plan in it.`,
  ].join('\n');
}

export function buildQuestion(
  board: Board,
  decision: Decision,
  context: PlanContext,
  extras: Extras,
): Question {
  const { snapshot } = board;
  const { memory, orders, partner } = context;
  const { options } = decision;
  const inFight = snapshot.combat !== undefined;
  // Reasons and margins would give the tactician's order away.
  const line = (option: Option): string =>
    extras.shuffled
      ? oneLine([option.label, outlookText(option)].filter(Boolean).join('; '))
      : optionLine(option, options, orders, snapshot);
  const parts = [
    needed(inline('Player’s notes', oneLine(extras.notes, longestNotes))),
    optional(inline('The last try at this seed', memory.lastAttempt)),
    optional(inFight ? '' : inline('Recent fights', memory.fights.join('; '))),
    optional(inline('Deck plan', memory.plan)),
    ...boardParts(snapshot, focusOf(board, options)),
    needed(inline('Floors to the boss', inFight ? undefined : floorsToBoss(memory, snapshot)?.toString())),
    ...outlookLines(snapshot, decision, memory).map(needed),
    optional(inFight ? section('Partner’s hand', cardLines(partner?.combat?.hand ?? [])) : ''),
    needed(
      section(
        'Said lately',
        extras.talk.slice(-talkKept).map((line) => oneLine(line, longestTalk)),
      ),
    ),
    needed(inline('Player’s orders', orders.map(orderForModel).join('; '))),
    needed(
      section(
        'Options',
        options.map((option, index) => `${index + 1}. ${line(option)}`),
      ),
    ),
  ];
  return {
    system: systemText(board, extras),
    parts: withinBudget(parts.filter(({ text }) => text)),
    optionCount: options.length,
  };
}

const roughTokens = ({ text }: Question['parts'][number]): number =>
  text.length / 3.3 + 0.7 * (text.match(/\p{Script=Han}/gu)?.length ?? 0);

/** Leaves out optional parts, the longest first. */
function withinBudget(parts: Question['parts']): Question['parts'] {
  const [longest] = ranked(
    parts.filter((part) => part.optional),
    roughTokens,
  );
  return longest && sumBy(parts, roughTokens) > mostTokens
    ? withinBudget(parts.filter((part) => part !== longest))
    : parts;
}

function focusOf({ snapshot }: Board, options: Option[]): Focus {
  const steps = options.flatMap((option) => option.steps);
  return {
    deck: !snapshot.combat && deckBuilding.includes(snapshot.screen),
    drawPile: options.some(
      ({ outcome, steps: own }) => outcome && !outcome.certain && own.at(-1)?.kind !== 'endTurn',
    ),
    wares: steps.flatMap((step) => (step.kind === 'buy' ? [step.item] : [])),
    cards: steps.flatMap((step) => (step.kind === 'selectCard' ? [step.card] : [])),
  };
}
