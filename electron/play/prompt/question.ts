import type { Decision, Option } from '#shared/decision';
import { orderForModel } from '#shared/orders';
import type { Board } from '#shared/move';
import type { Screen } from '#shared/snapshot';
import { currentLanguage } from '#shared/text';
import type { Question } from '../../models/model';
import type { PlanContext } from '#engine/tactician/context';
import { floorsToBoss } from '#engine/tactician/memory';
import { boardParts, type Focus, needed, optional } from './board';
import { cardLines, inline, oneLine, section } from './items';

export { describeBoard } from './board';

const languages = { en: 'English', zh: 'Simplified Chinese' };
const talkKept = 6;
const longestNotes = 1000;
const longestTalk = 300;
const deckBuilding: Screen[] = ['cardReward', 'shop', 'bundle', 'relicSelect', 'chest'];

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
  const parts = [
    needed(inline('Player’s notes', oneLine(extras.notes, longestNotes))),
    optional(inline('The last try at this seed', memory.lastAttempt)),
    optional(inFight ? '' : inline('Recent fights', memory.fights.join('; '))),
    optional(inline('Deck plan', memory.plan)),
    ...boardParts(snapshot, focusOf(board, options)),
    needed(inline('Floors to the boss', inFight ? undefined : floorsToBoss(memory, snapshot)?.toString())),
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
        options.map(({ label }, index) => `${index + 1}. ${oneLine(label)}`),
      ),
    ),
  ];
  return {
    system: systemText(board, extras),
    parts: parts.filter(({ text }) => text),
    optionCount: options.length,
  };
}

function focusOf({ snapshot }: Board, options: Option[]): Focus {
  const steps = options.flatMap((option) => option.steps);
  const gaining = ['gain', 'copy'].includes(snapshot.selection?.purpose ?? '');
  return {
    deck: !snapshot.combat && (gaining || deckBuilding.includes(snapshot.screen)),
    drawPile: options.some(
      ({ outcome, steps: own }) => outcome && !outcome.certain && own.at(-1)?.kind !== 'endTurn',
    ),
    cards: steps.flatMap((step) => (step.kind === 'selectCard' ? [step.card] : [])),
  };
}
