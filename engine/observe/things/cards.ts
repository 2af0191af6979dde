// Turns a Snapshot's card into the simulator's.
import type { Card as ShownCard } from '#shared/snapshot';
import { cardDefFor, earlierCards } from '../../game/content/cards/earlier';
import {
  type Card,
  type CardDef,
  changed,
  deckCard,
  enchant,
  fillParts,
  Keyword,
  keywordBits,
  type KeywordName,
  printCard,
  printedVars,
  type Rulebook,
  type Vars,
} from '../../game/fight';
import { titled } from '../../game/names';
import { type GameId, rulebookOf } from '../rulebooks';
import { numbersIn } from '../text/numbers';
import { ownText } from '../text/own-text';
import { readText, type TextReading } from '../text/sentences';
import { isReadable } from '../text/words';
import { guessCard, sameVars } from './guessed-card';
import { fitRule, type Report, type RuleFit, type StatedRule } from './rule-fit';
import { interning, withStanding } from './standing';

/** A card with the bases that the mod or our tables give, and the numbers that it shows. See `calibrate`. */
export interface CardReading {
  card: Card;
  shown: Vars;
}

const PRINTED_KEYWORDS: readonly KeywordName[] = [
  'exhaust',
  'ethereal',
  'retain',
  'innate',
  'sly',
  'eternal',
  'unplayable',
];
/** A patch may take these off a card. */
const REMOVABLE = Keyword.exhaust | Keyword.ethereal | Keyword.retain | Keyword.sly;

/** Numbers in the game's text that a card's hooks have built in, and that our own wording leaves out. */
const takenForGranted: Readonly<Record<string, readonly number[]>> = {
  COLOSSUS: [50],
  DEBILITATE: [2],
  DISCOVERY: [3],
  DOUBLE_ENERGY: [2],
  EIDOLON: [9],
  ENTRENCH: [2],
  PALE_BLUE_DOT: [5],
  PANACHE: [5],
  QUASAR: [3],
  SHADOW_STEP: [2],
  SPLASH: [3],
};

const MAD_SCIENCE = 'MAD_SCIENCE';

/** The id under which a mod reports a card. */
export const reportedId = ({ id }: CardDef): string => (id.startsWith(MAD_SCIENCE) ? MAD_SCIENCE : id);

/** STS2MCP gives a card in a pile only by its name. */
function byName({ cards }: Rulebook, shown: ShownCard): CardDef | undefined {
  const wanted = shown.name.replace(/\+\d*$/, '');
  return shown.type
    ? undefined
    : cards.all.find(({ id, name = titled(id), zh }) => name === wanted || zh === wanted);
}

function candidatesFor(shown: ShownCard, game: GameId, text: string | undefined): CardDef[] {
  const rulebook = rulebookOf(game);
  if (game === 'sts1') return rulebook.cards.all.filter(({ id }) => id === shown.id);
  if (shown.id === MAD_SCIENCE) {
    // Only this rider has no number to tell it by.
    const improves = /upgrade|升级/i.test(text ?? '');
    return rulebook.cards.all.filter(
      (def) => reportedId(def) === MAD_SCIENCE && def.id.endsWith('IMPROVEMENT') === improves,
    );
  }
  const id = (rulebook.cards.find(shown.id) ?? byName(rulebook, shown))?.id ?? shown.id;
  const defs = [
    cardDefFor(id, Object.keys(shown.vars ?? {}), text),
    rulebook.cards.find(id),
    earlierCards.find(id),
  ];
  return [...new Set(defs)].filter((def) => def !== undefined);
}

function ruleOf(def: CardDef, upgraded: boolean, { powers }: Rulebook): StatedRule {
  const version = upgraded ? def.upgraded : undefined;
  const does = version?.does ?? def.does ?? [];
  const powerTexts = does.map(
    ({ id = '' }) => (powers.find(id)?.behaviour as Partial<CardDef> | undefined)?.text,
  );
  const wordings = [version?.text ?? def.text, ...powerTexts].flatMap((wording) => wording ?? []);
  return {
    does,
    held: def.held ?? [],
    vars: printedVars(def, upgraded),
    constants: [...wordings.flatMap(numbersIn), ...(takenForGranted[def.id] ?? [])],
    spreads: def.spreads !== undefined,
  };
}

const doubtedDefs = new WeakMap<CardDef, CardDef>();

/** The same rule, marked as a guess. */
function doubted(def: CardDef): CardDef {
  if (!doubtedDefs.has(def)) doubtedDefs.set(def, withStanding({ ...def, prints: [] }, 'guessed'));
  return doubtedDefs.get(def)!;
}

function findRule(shown: ShownCard, game: GameId, report: Report): { def: CardDef; fit: RuleFit } {
  const defs = candidatesFor(shown, game, report.text).filter(
    ({ type }) => shown.type === undefined || shown.type === 'other' || type === shown.type,
  );
  const fits = defs.flatMap((def) => {
    // Every Mad Science reports the vars of all.
    const vars = reportedId(def) === MAD_SCIENCE && report.text ? undefined : report.vars;
    const fit = fitRule(ruleOf(def, shown.upgraded ?? false, rulebookOf(game)), { ...report, vars });
    return fit ? { def, fit } : [];
  });
  const sure = fits.filter(({ fit }) => fit.sure);
  const best = sure.find(({ fit }) => !fit.does) ?? sure[0];
  if (best) return best;
  if (fits[0] && !report.reading?.complete) return { ...fits[0], def: doubted(fits[0].def) };
  // The first game's adapter writes the text, so there a plain one is the rule.
  return guessCard(shown, report.reading, game === 'sts1' ? 'known' : 'read');
}

function keywordsShown(card: Card, shown: ShownCard, reading: TextReading | undefined): number {
  const told = [...(shown.keywords ?? []), ...(reading?.keywords ?? [])];
  const isToldInFull = shown.keywords !== undefined && isReadable(shown.text ?? '');
  const usual =
    card.keywords & ~(isToldInFull ? REMOVABLE : 0) & ~(typeof shown.cost === 'number' ? Keyword.costsX : 0);
  return (
    usual |
    keywordBits(PRINTED_KEYWORDS.filter((name) => told.includes(name))) |
    (shown.cost === 'X'
      ? Keyword.costsX
      : typeof shown.cost === 'number' && shown.cost < 0
        ? Keyword.unplayable
        : 0) |
    (shown.starCost === 'X' ? Keyword.costsXStars : 0)
  );
}

function read(shown: ShownCard, game: GameId): CardReading {
  const { text, enchantment } = ownText(shown);
  const reading = text ? readText(text) : undefined;
  // The first game's mod reports no numbers: its vars are only made from its text.
  const vars = game === 'sts1' ? undefined : shown.vars;
  const { def, fit } = findRule({ ...shown, vars: reading?.effects.length ? vars : shown.vars }, game, {
    text,
    reading,
    vars,
  });
  const printed = deckCard(def, shown.upgraded);
  let card = sameVars(fit.vars, printed.vars) ? printed : printCard(def, printed.upgraded, fit.vars);
  if (fit.does) card = changed(card, { effects: fillParts(fit.does, fit.vars), asks: true });
  const enchantmentDef = rulebookOf(game).enchantments.find(enchantment?.id ?? '');
  if (enchantmentDef) card = enchant(card, enchantmentDef, enchantment?.amount);
  // A card shows its replays, until a Glam's is spent.
  const ownReplays = enchantmentDef?.replays?.(card) ?? 0;
  const replays = reading && isReadable(text!) ? reading.replays - ownReplays : 0;
  const isBound =
    shown.affliction?.id === 'BOUND' || [shown.keywords, reading?.keywords].flat().includes('bound');
  card = changed(card, {
    key: shown.key,
    upgraded: shown.upgraded ?? false,
    keywords: keywordsShown(card, shown, reading),
    cost: typeof shown.cost === 'number' ? Math.max(0, shown.cost) : card.cost,
    starCost: typeof shown.starCost === 'number' ? shown.starCost : card.starCost,
    target:
      shown.target === 'enemy' || (shown.target && !def.spreads && card.target !== 'enemy')
        ? shown.target
        : card.target,
    replays: Math.max(0, replays),
    spent: replays < 0,
    affliction: isBound ? 'BOUND' : undefined,
    made: def.rarity === 'token' || def.type === 'status',
  });
  return { card, shown: fit.shown };
}

const readings = interning<CardReading>();

export function readCard(shown: ShownCard, game: GameId): CardReading {
  const { previews: _previews, playable: _playable, selected: _selected, ...face } = shown;
  return readings([game, face], () => read(shown, game));
}
