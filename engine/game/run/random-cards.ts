// Random cards: for rewards, shops, events and transformations.
import { deckCard, upgrade, type Card, type CardDef, type CardPool, type CardRarity } from '../fight';
import { characterIds } from '../player';
import { ASCENSION } from './ascension';
import { counterOf, newCard, owns } from './belongings';
import { CARD_RARITIES, cardPool, otherCharacters, ownPool } from './catalogue';
import type { CardSource, RarityOdds } from './outcomes';
import { asNewCard, isFightReward, STANDING } from './relics/standing';
import type { Climber, Run } from './state';

const ODDS: Record<Exclude<RarityOdds, 'boss'>, { rare: number; scarceRare: number; uncommon: number }> = {
  monster: { rare: 0.03, scarceRare: 0.0149, uncommon: 0.37 },
  elite: { rare: 0.1, scarceRare: 0.05, uncommon: 0.4 },
  shop: { rare: 0.09, scarceRare: 0.045, uncommon: 0.37 },
};

export const LOWEST_RARE_BONUS = -0.05;
const HIGHEST_RARE_BONUS = 0.4;

/** The curses that chance can give. */
export const COMMON_CURSES = 'CLUMSY DEBT DECAY DOUBT GUILTY INJURY NORMALITY REGRET SHAME WRITHE'.split(' ');

/** A fight's cards make a rare likelier until one comes. A shop gains from that, but doesn't move it. */
function rollCardRarity(run: Run, climber: Climber, odds: RarityOdds | undefined): CardRarity {
  const scarce = run.ascension >= ASCENSION.scarceCards;
  let rarity: CardRarity = 'rare';
  if (odds !== 'boss') {
    const { rare, scarceRare, uncommon } = ODDS[odds ?? 'monster'];
    const roll = run.random.fraction() - (scarce ? scarceRare : rare) - (odds ? climber.rareBonus : 0);
    if (roll >= 0) rarity = roll < uncommon ? 'uncommon' : 'common';
  }
  if (odds && odds !== 'shop')
    climber.rareBonus =
      rarity === 'rare'
        ? LOWEST_RARE_BONUS
        : Math.min(HIGHEST_RARE_BONUS, climber.rareBonus + (scarce ? 0.005 : 0.01));
  return rarity;
}

function drawFrom(
  run: Run,
  climber: Climber,
  pools: readonly CardPool[],
  source: CardSource,
  shown: readonly Card[],
): Card | undefined {
  const fits = (def: CardDef): boolean =>
    (source.type === undefined || def.type === source.type) &&
    (source.cost === undefined || (deckCard(def).cost === source.cost && def.cost !== 'X')) &&
    (source.pool !== 'coop' || def.coopOnly === true) &&
    !shown.some((card) => card.def === def);
  const wanted = source.rarity ?? rollCardRarity(run, climber, source.odds);
  const first = Math.max(
    0,
    CARD_RARITIES.findIndex((rarity) => rarity === wanted),
  );
  // A rarity with no card left gives way to the next.
  for (let step = 0; step < CARD_RARITIES.length; step++) {
    const rarity = CARD_RARITIES[(first + step) % CARD_RARITIES.length]!;
    const defs: CardDef[] = [];
    for (const pool of pools)
      for (const def of cardPool(pool, rarity, run.climbers.length > 1)) if (fits(def)) defs.push(def);
    if (defs.length === 0) continue;
    const card = deckCard(run.random.pick(defs)!);
    return asNewCard(climber.player, source.upgraded ? upgrade(card) : card);
  }
  return undefined;
}

/** Adds to `shown` up to `count` cards that it doesn't yet hold. `extraPools` widen the player's own. */
export function drawCards(
  run: Run,
  climber: Climber,
  source: CardSource,
  count: number,
  shown: Card[] = [],
  extraPools: readonly CardPool[] = [],
): Card[] {
  const { player } = climber;
  const { pool } = source;
  const others = pool === 'others' ? run.random.sample(otherCharacters(player), count) : [];
  for (let at = 0; at < count; at++) {
    const pools: readonly CardPool[] =
      pool === 'others'
        ? [others[at]!]
        : pool === 'coop'
          ? [ownPool(player), 'colorless']
          : pool
            ? [pool]
            : [ownPool(player), ...extraPools];
    const card = drawFrom(run, climber, pools, source, shown);
    if (card) shown.push(card);
  }
  return shown;
}

/** The cards of one card reward, with all that relics do to them. Later acts upgrade some. */
export function drawCardReward(run: Run, climber: Climber, source: CardSource): Card[] {
  const { player } = climber;
  const extraPools: CardPool[] = owns(player, 'PRISMATIC_GEM') ? otherCharacters(player) : [];
  if (owns(player, 'DINGY_RUG')) extraPools.push('colorless');
  let cards = drawCards(run, climber, source, 3, [], extraPools);
  if (
    isFightReward(run, source) &&
    owns(player, 'LASTING_CANDY') &&
    counterOf(player, 'LASTING_CANDY') % 2 === 0
  )
    drawCards(
      run,
      climber,
      { type: 'power', rarity: source.odds === 'boss' ? 'rare' : undefined },
      1,
      cards,
      extraPools,
    );
  const chanceAnAct = run.ascension >= ASCENSION.scarceCards ? 0.125 : 0.25;
  const upgradeChance = source.upgraded === false ? 0 : (run.act - 1) * chanceAnAct;
  cards = cards.map((card) =>
    card.def.rarity !== 'rare' && run.random.chance(upgradeChance) ? upgrade(card) : card,
  );
  for (const { def } of player.relics)
    cards = STANDING[def.id]?.rewardCards?.({ run, climber, player, id: def.id }, cards, source) ?? cards;
  return cards;
}

/** Another card of the same colour, each as likely as the next. A card of no colour becomes colourless. */
export function drawTransformation(run: Run, { def }: Card): Card {
  if (def.type === 'curse') return newCard(run.random.pick(COMMON_CURSES.filter((id) => id !== def.id))!);
  const pool =
    (def.rarity !== 'ancient' && characterIds.find((character) => character === def.pool)) || 'colorless';
  const defs = CARD_RARITIES.flatMap((rarity) => cardPool(pool, rarity, run.climbers.length > 1));
  return deckCard(run.random.pick(defs.filter((other) => other !== def))!);
}
