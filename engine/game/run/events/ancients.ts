// The ancient who opens each act, and the relics that each one offers.
import { canEdit, hasPet } from '../belongings';
import { otherCharacters } from '../catalogue';
import { ANCIENT_FORMS, ANCIENT_POOLS, NEOW_BARGAINS, NEOW_GIFTS, suitsParty } from '../relics/ancient-pools';
import { enchant, option, remove, type RunOption } from '../outcomes';
import { type EventDefs, type EventPage, type EventVisit } from './event';

/** What a relic needs before an ancient offers it. */
const NEEDS: Readonly<Record<string, (visit: EventVisit) => boolean>> = {
  TOUCH_OF_OROBAS: ({ player }) => player.relics.some(({ def }) => def.rarity === 'starter'),
  ARCHAIC_TOOTH: ({ player }) => player.deck.some(({ def }) => def.id in ANCIENT_FORMS),
  PAELS_CLAW: ({ player }) => canEdit(player, enchant('GOOPY', 1, 3)),
  PAELS_TOOTH: ({ player }) => canEdit(player, remove(5)),
  PAELS_LEGION: ({ player }) => !hasPet(player),
  NUTRITIOUS_SOUP: ({ player }) => canEdit(player, remove(1, 'first', { basic: true, tag: 'strike' })),
  BEAUTIFUL_BRACELET: ({ player }) => canEdit(player, enchant('SWIFT', 2, 4)),
  TRI_BOOMERANG: ({ player }) => canEdit(player, enchant('INSTINCT', 1, 3)),
  ECTOPLASM: ({ run }) => run.act === 2,
  SOZU: ({ run }) => run.act === 2,
};

function relicOption({ run, player }: EventVisit, id: string): RunOption {
  const colour = id === 'SEA_GLASS' ? run.random.pick(otherCharacters(player)) : undefined;
  return option(id, { kind: 'gainRelic', id, colour });
}

function draw(visit: EventVisit, pool: readonly string[], count: number): RunOption[] {
  const open = pool.filter((id) => NEEDS[id]?.(visit) ?? true);
  return visit.run.random.sample(open, count).map((id) => relicOption(visit, id));
}

/** One relic from each pool. A relic listed twice is twice as likely. */
const oneFromEach =
  (pools: readonly (readonly string[])[]): EventPage =>
  (visit) =>
    pools.flatMap((pool) => draw(visit, pool, 1));

/** Two gifts and one bargain, which never repeats what a gift does. */
function neow(visit: EventVisit): RunOption[] {
  const { run } = visit;
  const offered = (id: string): boolean => suitsParty(id, run.climbers.length);
  const bargain = run.random.pick(Object.keys(NEOW_BARGAINS).filter(offered))!;
  const gifts = NEOW_GIFTS.map((either) => run.random.pick(either)!).filter(
    (id) => offered(id) && !NEOW_BARGAINS[bargain]!.includes(id),
  );
  return [...draw(visit, gifts, 2), relicOption(visit, bargain)];
}

function darv(visit: EventVisit): RunOption[] {
  const [pool, tome] = ANCIENT_POOLS.DARV;
  return visit.run.random.chance(0.5)
    ? [...draw(visit, pool, 2), ...draw(visit, tome, 1)]
    : draw(visit, pool, 3);
}

export const ANCIENTS: EventDefs = {
  NEOW: {
    name: ['Neow', '涅奥'],
    acts: [1],
    pages: { INITIAL: neow },
  },
  OROBAS: {
    name: ['Orobas', '欧洛巴斯'],
    acts: [2],
    pages: { INITIAL: oneFromEach(ANCIENT_POOLS.OROBAS) },
  },
  PAEL: {
    name: ['Pael', '佩尔'],
    acts: [2],
    pages: { INITIAL: oneFromEach(ANCIENT_POOLS.PAEL) },
  },
  TEZCATARA: {
    name: ['Tezcatara', '特兹卡塔拉'],
    acts: [2],
    pages: { INITIAL: oneFromEach(ANCIENT_POOLS.TEZCATARA) },
  },
  NONUPEIPE: {
    name: ['Nonupeipe', '诺奴佩普'],
    acts: [3],
    pages: { INITIAL: (visit) => draw(visit, ANCIENT_POOLS.NONUPEIPE[0], 3) },
  },
  TANX: {
    name: ['Tanx', '坦克斯'],
    acts: [3],
    pages: { INITIAL: (visit) => draw(visit, ANCIENT_POOLS.TANX[0], 3) },
  },
  VAKUU: {
    name: ['Vakuu', '瓦库'],
    acts: [3],
    pages: { INITIAL: oneFromEach(ANCIENT_POOLS.VAKUU) },
  },
  DARV: {
    name: ['Darv', '达弗'],
    acts: [2, 3],
    pages: { INITIAL: darv },
  },
};
