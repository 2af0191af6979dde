import type { Relic } from '#shared/snapshot';
import { restatedRelic } from '../../game/content/relics/restated';
import { compileTrait, On, type RelicDef } from '../../game/fight';
import type { OwnedRelic } from '../../game/player';
import { earlierRelics } from '../earlier-rules';
import { type GameId, rulebookOf } from '../rulebooks';
import { isUnfilled, numbersIn } from '../text/numbers';
import { sentencesOf } from '../text/words';
import { interning, isGuessed, withStanding } from './standing';

const beforeAnyMove =
  /^(?:Upon pickup|At the start of each combat|Start each combat|拾起时|在每场战斗开始时)/;
const lasting = /\b(?:turns?|whenever|every)\b|回合|每当/i;
const ofTheRun =
  /\b(?:Gold|Deck|Rest|rewards?|shop|Merchant|rooms?|Chest)\b|金币|牌组|休息|奖励|商店|商人|房间|宝箱/;
const ofAFight =
  /\b(?:turns?|damage|Block|HP|play\w*|enem\w+|draw\w*|Hand|potions?)\b|回合|伤害|格挡|生命|打出|敌人|抽|手牌|药水|[⚡★]/i;

function bearsOnNoMove(sentence: string): boolean {
  if (beforeAnyMove.test(sentence)) return !lasting.test(sentence);
  return ofTheRun.test(sentence) && !ofAFight.test(sentence);
}

const tellsOfNoMove = (text = ''): boolean => text !== '' && sentencesOf(text).every(bearsOnNoMove);

/** Other rules look for these by id. */
const lookedFor = ['PAPER_KRANE', 'PAPER_PHROG'];

const actsInFight = ({ id, trait }: RelicDef): boolean =>
  lookedFor.includes(id) ||
  trait.hooks.some((hook, at) => hook && at !== On.fightStart.index && at !== On.victory.index);

/** Numbers in the game's text, of this version or an earlier one, that our own wording puts otherwise. */
const takenForGranted: Readonly<Record<string, readonly number[]>> = {
  LIZARD_TAIL: [50],
  PAPER_KRANE: [25],
  PAPER_PHROG: [50],
  PUMPKIN_CANDLE: [3],
  RED_SKULL: [50],
  SEAL_OF_GOLD: [5],
  THE_BOOT: [4],
  UNDYING_SIGIL: [50],
};

/** Whether its rule has every number of the text that could bear on a move. */
function statesOnly(def: RelicDef, text: string): boolean {
  if (!def.text || !actsInFight(def) || isUnfilled(text)) return true;
  const own = [0, 1, ...def.text.flatMap(numbersIn), ...(takenForGranted[def.id] ?? [])];
  return sentencesOf(text).every(
    (sentence) => bearsOnNoMove(sentence) || numbersIn(sentence).every((number) => own.includes(number)),
  );
}

function read({ id, name, text }: Relic, game: GameId): RelicDef {
  const earlier = earlierRelics.find(({ def, says }) => def.id === id && says.test(text ?? ''));
  const known = earlier?.def ?? rulebookOf(game).relics.find(id);
  const isHarmless = tellsOfNoMove(text);
  if (!known)
    return withStanding(
      { id, name, zh: name, rarity: 'event', trait: compileTrait(id, {}) },
      isHarmless ? 'read' : 'guessed',
    );
  const trait = !text
    ? known.trait
    : known.sizing || statesOnly(known, text)
      ? restatedRelic(known, text)
      : undefined;
  if (trait === known.trait) return known;
  return withStanding(
    { ...known, trait: trait ?? known.trait },
    trait ? 'known' : isHarmless ? 'read' : 'guessed',
  );
}

const relics = interning<RelicDef>();

/** Its def is the rulebook's own, unless its text gives another size. An unknown relic does nothing. */
export function observeRelic(relic: Relic, game: GameId = 'sts2'): OwnedRelic {
  const def = relics([game, relic.id, relic.name, relic.text], () => read(relic, game));
  return { def, counter: relic.counter ?? def.counter ?? 0 };
}

/** False for a relic that acts only outside fights, or before their first move. */
export function bearsOnFight(relic: Relic, game: GameId): boolean {
  const { def } = observeRelic(relic, game);
  return (actsInFight(def) && !tellsOfNoMove(relic.text)) || isGuessed(def);
}

export function isMelted({ melted, text = '' }: Relic): boolean {
  return melted ?? /^(?:This relic has melted|这个遗物已经融化)/.test(text);
}

/** Not every mod says whether a wax relic has melted. */
export function mayBeMelted({ melted, name }: Relic): boolean {
  return melted === undefined && /^(?:Wax |蜡制)/.test(name);
}
