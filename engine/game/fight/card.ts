import type { CardType, TargetKind } from '#shared/snapshot';
import type { CardDef, EnchantmentDef, Upgradable } from './card-def';
import { type Effect, fillParts, type Part, type Vars } from './effect';

/** Bits of `Card.keywords`: the game's keywords, its tags, and the simulator's own marks. */
export const Keyword = {
  exhaust: 1,
  ethereal: 2,
  retain: 4,
  innate: 8,
  sly: 16,
  eternal: 32,
  unplayable: 64,
  strike: 128,
  defend: 256,
  shiv: 512,
  minion: 1024,
  ostyAttack: 2048,
  costsX: 4096,
  costsXStars: 8192,
  /** It costs no energy and no stars. */
  free: 16384,
  /** It starts a fight at the bottom of the draw pile. */
  sinks: 32768,
} as const;

export type KeywordName = keyof typeof Keyword;

/** The types that a relic can mind. All others share a bit. */
export const TypeBit = { attack: 1, skill: 2, power: 4, other: 8 } as const;

const bitOfType = (type: CardType): number =>
  type === 'attack' || type === 'skill' || type === 'power' ? TypeBit[type] : TypeBit.other;

/** Bits of `Card.quirks`, which follow from its other fields. Most cards have none, and so skip many tests. */
export const Quirk = {
  /** It is counted as it is drawn. */
  status: 1,
  /** More than its `cost` decides what it takes, and whether it can be played. */
  inCost: 2,
  /** It reacts to being drawn. */
  inDraw: 4,
  /** It may not simply be discarded as the turn ends. */
  inHand: 8,
  /** It may take effect more than once, or end up elsewhere than in the discard pile as it was. */
  inPlay: 16,
  /** It, or a power that it gives, may open a selection. */
  mayAsk: 32,
  /** It adds to its own damage or Block. */
  inAmounts: 64,
  /** It has a watcher. */
  watched: 128,
} as const;

/** `draw` is a random place in the draw pile, and `nowhere` is out of the fight. */
export type Destination = 'hand' | 'draw' | 'drawTop' | 'drawBottom' | 'discard' | 'exhaust' | 'nowhere';

/** A card in a deck or a pile. It never changes: `changed` gives another. Equal cards may be one object. */
export interface Card {
  readonly def: CardDef;
  readonly type: CardType;
  /** Its `type`, as one of `TypeBit`. */
  readonly typeBit: number;
  readonly upgraded: boolean;
  readonly vars: Vars;
  readonly effects: readonly Effect[];
  readonly held: readonly Effect[];
  readonly target: TargetKind;
  readonly keywords: number;
  /** For this fight. `costOf` gives what it takes now. */
  readonly cost: number;
  readonly starCost: number;
  /** Added to the cost until it is next played. */
  readonly costUntilPlayed: number;
  /** The owner's turn in which the next two hold. Playing the card ends them too. */
  readonly turn: number;
  readonly turnCost: number;
  readonly turnKeywords: number;
  readonly replays: number;
  /** Added to each of its attacks, and to its Block. On a card in the deck, they last. */
  readonly extraDamage: number;
  readonly extraBlock: number;
  /** Free for the card's own use. */
  readonly memo: number;
  readonly enchantment: EnchantmentDef | undefined;
  readonly enchantmentAmount: number;
  /** An enchanted card has taken effect in this fight. */
  readonly spent: boolean;
  readonly affliction: string | undefined;
  /** Made in this fight, so not in the deck. */
  readonly made: boolean;
  /** Playing it may open a selection. */
  readonly asks: boolean;
  /** Its key in a Snapshot, if it was read from one. */
  readonly key: string | undefined;
  readonly quirks: number;
  /** Its `Use` with each amount of energy, from 0 in the lowest two bits up to `USUAL_ENERGY`. */
  readonly uses: number;
}

/** How a card or potion can be used, in two bits. It is `unsure` where more than energy has a say. */
export const Use = { none: 0, plain: 1, aimed: 2, unsure: 3 } as const;

/** The most energy that a card's `uses` cover. It is all ones, so it masks the amounts that they do. */
export const USUAL_ENERGY = 7;

/** A 1 in the place of every `Use`. */
export const EACH_USE = 0x15555555;

function usesOf({ quirks, keywords, target, cost }: Card): number {
  if (quirks & Quirk.inCost || (cost & USUAL_ENERGY) !== cost) return EACH_USE * Use.unsure;
  if (keywords & Keyword.unplayable) return EACH_USE * Use.none;
  return ((EACH_USE >> (2 * cost)) << (2 * cost)) * (target === 'enemy' ? Use.aimed : Use.plain);
}

const COST_KEYWORDS = Keyword.costsX | Keyword.costsXStars | Keyword.free;
const PLAY_KEYWORDS =
  Keyword.costsX | Keyword.costsXStars | Keyword.exhaust | Keyword.shiv | Keyword.ethereal;

function quirksOf(card: Card): number {
  const { def, keywords, enchantment, type, target } = card;
  const isPassing = card.turn !== 0 || card.costUntilPlayed !== 0;
  let quirks = type === 'status' ? Quirk.status : 0;
  if (isPassing || keywords & COST_KEYWORDS || card.starCost !== 0 || card.cost < 0 || target === 'ally')
    quirks |= Quirk.inCost;
  if (def.discount || def.playableIf || def.spreads) quirks |= Quirk.inCost;
  if (def.drawn || enchantment?.drawn) quirks |= Quirk.inDraw;
  if (isPassing || keywords & (Keyword.ethereal | Keyword.retain) || card.held.length > 0)
    quirks |= Quirk.inHand;
  if (
    isPassing ||
    keywords & PLAY_KEYWORDS ||
    enchantment ||
    card.replays !== 0 ||
    def.goes ||
    type === 'power'
  )
    quirks |= Quirk.inPlay;
  if (enchantment || card.extraDamage !== 0 || card.extraBlock !== 0) quirks |= Quirk.inAmounts;
  if (def.watcher || enchantment?.watcher) quirks |= Quirk.watched;
  return card.asks || type === 'power' ? quirks | Quirk.mayAsk : quirks;
}

/** The only place that builds a card, so that all have one shape. */
function build(card: Omit<Card, 'typeBit' | 'quirks' | 'uses'>, change?: Partial<Card>): Card {
  const built = {
    def: card.def,
    type: card.type,
    upgraded: card.upgraded,
    vars: card.vars,
    effects: card.effects,
    held: card.held,
    target: card.target,
    keywords: card.keywords,
    cost: card.cost,
    starCost: card.starCost,
    costUntilPlayed: card.costUntilPlayed,
    turn: card.turn,
    turnCost: card.turnCost,
    turnKeywords: card.turnKeywords,
    replays: card.replays,
    extraDamage: card.extraDamage,
    extraBlock: card.extraBlock,
    memo: card.memo,
    enchantment: card.enchantment,
    enchantmentAmount: card.enchantmentAmount,
    spent: card.spent,
    affliction: card.affliction,
    made: card.made,
    asks: card.asks,
    key: card.key,
    typeBit: 0,
    quirks: 0,
    uses: 0,
  };
  Object.assign(built, change);
  built.typeBit = bitOfType(built.type);
  built.quirks = quirksOf(built);
  built.uses = usesOf(built);
  return built;
}

export function changed(card: Card, change: Partial<Card>): Card {
  return build(card, change);
}

export function is(card: Card | undefined, keyword: number): boolean {
  return card !== undefined && (card.keywords & keyword) !== 0;
}

export function keywordBits(names: readonly KeywordName[] = []): number {
  return names.reduce((bits, name) => bits | Keyword[name], 0);
}

export function targetOfParts(parts: readonly Pick<Part, 'to'>[]): TargetKind {
  const reaches = (recipient: Part['to']): boolean => parts.some(({ to }) => to === recipient);
  if (reaches('target')) return 'enemy';
  if (reaches('ally')) return 'ally';
  return reaches('all') ? 'allEnemies' : reaches('random') ? 'randomEnemy' : 'self';
}

function valueOf(value: Upgradable<number> | 'X' | undefined, upgraded: boolean): number {
  return typeof value === 'object' ? value[upgraded ? 1 : 0] : typeof value === 'number' ? value : 0;
}

export function printedVars({ vars = {} }: CardDef, upgraded: boolean): Vars {
  return Object.fromEntries(Object.entries(vars).map(([name, value]) => [name, valueOf(value, upgraded)]));
}

/** A card with these numbers in place of its printed ones. */
export function printCard(def: CardDef, upgraded: boolean, vars: Vars = printedVars(def, upgraded)): Card {
  const version = upgraded ? def.upgraded : undefined;
  const parts = version?.does ?? def.does ?? [];
  return build({
    def,
    type: def.type,
    upgraded,
    vars,
    effects: fillParts(parts, vars),
    held: fillParts(def.held ?? [], vars),
    target: version?.target ?? def.target ?? targetOfParts(parts),
    keywords:
      keywordBits(version?.keywords ?? def.keywords) |
      (def.cost === undefined ? Keyword.unplayable : def.cost === 'X' ? Keyword.costsX : 0) |
      (def.starCost === 'X' ? Keyword.costsXStars : 0) |
      (parts.some(({ op }) => op === 'ostyAttack') ? Keyword.ostyAttack : 0),
    cost: valueOf(def.cost, upgraded),
    starCost: valueOf(def.starCost, upgraded),
    costUntilPlayed: 0,
    turn: 0,
    turnCost: 0,
    turnKeywords: 0,
    replays: 0,
    extraDamage: 0,
    extraBlock: 0,
    memo: 0,
    enchantment: undefined,
    enchantmentAmount: 0,
    spent: false,
    affliction: undefined,
    made: false,
    asks: parts.some(({ op }) => op === 'special' || op === 'discard' || op === 'exhaust'),
    key: undefined,
  });
}

/** A card as printed, for a deck. */
export function deckCard(def: CardDef, upgraded = false): Card {
  const isUpgraded = upgraded && def.upgrades !== false;
  return (def.prints[Number(isUpgraded)] ??= printCard(def, isUpgraded));
}

/** A card as printed, made in a fight. */
export function madeCard(def: CardDef, upgraded = false): Card {
  return (def.prints[2 + Number(upgraded)] ??= changed(deckCard(def, upgraded), { made: true }));
}

export function canUpgrade(card: Card): boolean {
  return !card.upgraded && card.def.upgrades !== false;
}

/** Keeps all that has happened to the card. */
function reprint(card: Card, upgraded: boolean): Card {
  const { def } = card;
  const [from, to] = [deckCard(def, card.upgraded), deckCard(def, upgraded)];
  if (card === from) return to;
  if (card === madeCard(def, card.upgraded)) return madeCard(def, upgraded);
  const shifted = (): Vars =>
    Object.fromEntries(
      Object.entries(card.vars).map(([name, value]) => [
        name,
        value + (to.vars[name] ?? 0) - (from.vars[name] ?? 0),
      ]),
    );
  const { vars, effects, held, target, asks } =
    card.vars === from.vars ? to : printCard(def, upgraded, shifted());
  return changed(card, {
    upgraded,
    vars,
    effects,
    held,
    target,
    asks,
    keywords: (card.keywords & ~(from.keywords & ~to.keywords)) | (to.keywords & ~from.keywords),
    cost: Math.max(0, card.cost + to.cost - from.cost),
    starCost: Math.max(0, card.starCost + to.starCost - from.starCost),
    key: undefined,
  });
}

export function upgrade(card: Card): Card {
  return canUpgrade(card) ? reprint(card, true) : card;
}

export function downgrade(card: Card): Card {
  return card.upgraded ? reprint(card, false) : card;
}

export function canEnchant(card: Card, enchantment: EnchantmentDef): boolean {
  return card.enchantment === undefined && enchantment.fits(card);
}

export function enchant(card: Card, enchantment: EnchantmentDef, amount = 1): Card {
  return changed(card, { ...enchantment.alters?.(card, amount), enchantment, enchantmentAmount: amount });
}

export function withKeywords(card: Card, keywords: number): Card {
  return (card.keywords & keywords) === keywords
    ? card
    : changed(card, { keywords: card.keywords | keywords });
}

/** Adds to its cost and keywords until this turn of its owner's ends, or it is played. */
export function forTurn(card: Card, turn: number, cost: number, keywords = 0): Card {
  const holds = card.turn === turn;
  return changed(card, {
    turn,
    turnCost: cost + (holds ? card.turnCost : 0),
    turnKeywords: keywords | (holds ? card.turnKeywords : 0),
  });
}
