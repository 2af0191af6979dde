// The ways in which a line can really differ from the favourite.
import { sumBy, union, uniqBy } from 'es-toolkit';
import type { Option } from '#shared/decision';
import { allCards, closeRound, type Fight } from '../../game/fight';
import { bestNode, type TurnNode } from '../search/turn-search';
import { BROKEN_ORDER } from './rules-of-turn';

export type LineAim = Exclude<NonNullable<Option['aim']>, 'cardByCard'>;

/** How a turn ends in one world. */
export interface TurnFigures {
  hp: number;
  kills: number;
  damage: number;
  /** One for each Power played, and one for each energy that it is worth. */
  powers: number;
  potions: number;
}

const potionsIn = ({ hero }: Fight): number => hero.potions.filter(Boolean).length;

const costOfPowersIn = ({ hero }: Fight): number =>
  sumBy(allCards(hero), ({ type, cost }) => (type === 'power' ? cost : 0));

function powersPlayed(root: Fight, end: Fight): number {
  const count = end.hero.tally.powers - root.hero.tally.powers;
  return count === 0 ? 0 : count + Math.max(0, costOfPowersIn(root) - costOfPowersIn(end));
}

export function figuresOf(root: Fight, end: Fight): TurnFigures {
  const closed = end.clone();
  const foeHp = (fight: Fight): number => sumBy(fight.foes, ({ hp }) => hp);
  const figures = {
    kills: end.slain - root.slain,
    damage: foeHp(root) - foeHp(end),
    powers: powersPlayed(root, end),
    potions: potionsIn(root) - potionsIn(end),
  };
  if (!closed.outcome) closeRound(closed);
  return { ...figures, hp: closed.hero.hp };
}

/** What a line with each aim has the most of, and by how much it must lead the favourite in that. */
const pursuits: Record<LineAim, { measure: (figures: TurnFigures) => number; lead: number }> = {
  kill: { measure: ({ kills }) => kills, lead: 1 },
  safest: { measure: ({ hp }) => hp, lead: 2 },
  setup: { measure: ({ powers }) => powers, lead: 1 },
  keepPotions: { measure: ({ potions }) => -potions, lead: 1 },
  potion: { measure: ({ potions }) => Math.min(potions, 1), lead: 1 },
  damage: { measure: ({ damage }) => damage, lead: 4 },
};

export const lineAims = Object.keys(pursuits) as LineAim[];

export function pursues(aim: LineAim, figures: TurnFigures, favourite: TurnFigures): boolean {
  const { measure, lead } = pursuits[aim];
  return (
    measure(figures) - measure(favourite) >= lead &&
    (aim === 'potion' || figures.potions <= favourite.potions)
  );
}

/** The best item with an aim. Only the aim `potion` spends more potions than the favourite, which is the first. */
export function bestWith<Item extends { figures: TurnFigures }>(aim: LineAim, ranked: readonly Item[]): Item {
  const { measure } = pursuits[aim];
  return ranked
    .filter(({ figures }) => aim === 'potion' || figures.potions <= ranked[0]!.figures.potions)
    .reduce((best, item) => (measure(item.figures) > measure(best.figures) ? item : best));
}

/** An aim is looked for among this many of the best nodes, and the best for each amount of Powers. */
const MOST_NODES = 80;

/** For each aim, the node that goes furthest with it without dying or breaking an order. */
export function aimedNodes(nodes: readonly TurnNode[]): TurnNode[] {
  const root = nodes[0]!.fight;
  const { toll: usual } = bestNode(nodes);
  const obedient = nodes
    .filter(({ toll }) => toll < usual + BROKEN_ORDER / 2)
    .sort((a, b) => b.value - a.value);
  const ranked = union(
    obedient.slice(0, MOST_NODES),
    uniqBy(obedient, ({ fight }) => powersPlayed(root, fight)),
  )
    .map((node) => ({ node, figures: figuresOf(root, node.fight) }))
    .filter(({ figures }, place) => place === 0 || figures.hp > 0);
  return lineAims.flatMap((aim) => {
    const { node, figures } = bestWith(aim, ranked);
    return pursues(aim, figures, ranked[0]!.figures) ? [node] : [];
  });
}
