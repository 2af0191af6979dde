// What the boss and the elites do, and how this deck fares against them.
import { sumBy, uniqBy } from 'es-toolkit';
import type { EnemyMove, EnemyPreview, FightPreview } from '#shared/insight';
import type { RoomKind } from '#shared/snapshot';
import { currentLanguage } from '#shared/text';
import { newFight, newPlayer, rulebook } from '../../game';
import { amountOfPart, type EncounterDef, type Foe, intentsOf, type MonsterMove } from '../../game/fight';
import { Random } from '../../game/random';
import { nameOf, powerName, powerText } from '../../game/words';
import { deathRisk, expectedLosses } from '../learned/expected-loss';
import type { Standpoint } from '../run/standpoint';

/** The first act comes in two kinds, which only its boss tells apart. */
const ACT_IDS = [undefined, 'HIVE', 'GLORY'];
/** Elites are shown once one is this many rooms away. */
const ELITE_WITHIN = 2;
const TELLING_HP = 2;

/** Parts that give the same thing, as to two piles, are told as one. */
function effectsOf(foe: Foe, { does }: MonsterMove): string[] {
  const language = currentLanguage();
  return uniqBy(does, ({ op, id }) => `${op} ${id}`).flatMap(({ op, id }) => {
    if (id === undefined) return [];
    const amount = sumBy(does, (part) => (part.id === id && part.op === op ? amountOfPart(foe, part) : 0));
    return op === 'cards'
      ? `${nameOf(rulebook.cards.get(id), language)} ×${amount}`
      : `${powerName(rulebook.powers.get(id), language)} ${amount}`;
  });
}

function moveOf(foe: Foe, move: MonsterMove): EnemyMove {
  return {
    name: nameOf(move, currentLanguage()),
    intents: intentsOf(foe, foe.fight.hero, move),
    effects: effectsOf(foe, move),
  };
}

function enemiesOf(encounter: EncounterDef, { model: { where } }: Standpoint): EnemyPreview[] {
  const language = currentLanguage();
  // A bare player, so that no relic of the real one changes the enemies' numbers.
  const player = { ...newPlayer('IRONCLAD'), relics: [] };
  const { foes } = newFight({
    players: where.partner ? [player, player] : [player],
    encounter,
    act: where.act,
    ascension: where.ascension,
    random: Random.from(encounter.id),
  });
  const previews = foes.map((foe) => ({
    name: nameOf(foe.def, language),
    hp: foe.hp,
    powers: foe.powers
      .filter(({ trait }) => rulebook.powers.find(trait.id))
      .map(({ trait, amount }) => ({
        name: powerName(trait, language),
        text: powerText(trait, amount, language),
      })),
    moves: uniqBy(
      [...foe.def.moves.values()].map((move) => moveOf(foe, move)),
      (move) => JSON.stringify(move),
    ).filter(({ intents }) => intents.length > 0),
  }));
  return uniqBy(previews, ({ name }) => name).map((preview) => ({
    ...preview,
    count: previews.filter(({ name }) => name === preview.name).length,
  }));
}

/** `rooms` are those still to come in this act. */
export function fightsAhead(standpoint: Standpoint, rooms: readonly RoomKind[]): FightPreview[] {
  const { player, model } = standpoint;
  const { act, ascension, bosses: bossIds = [] } = model.where;
  const bosses = bossIds.flatMap((id) => rulebook.encounters.find(id) ?? []);
  const actId = bosses[0]?.act ?? ACT_IDS[act - 1];
  const lossIn = expectedLosses(player, ascension);
  const then = Math.max(0, model.bossLoss(player));
  const preview = (kind: FightPreview['kind'], encounter: EncounterDef): FightPreview => ({
    kind,
    name: nameOf(encounter, currentLanguage()),
    next: rooms[0] === kind,
    hpCost: Math.max(0, lossIn(encounter)),
    winChance: 1 - deathRisk(lossIn(encounter), player.hp),
    hpCostThen:
      encounter === bosses[0] && Math.abs(then - lossIn(encounter)) >= TELLING_HP ? then : undefined,
    enemies: enemiesOf(encounter, standpoint),
  });
  const elites =
    actId && rooms.slice(0, ELITE_WITHIN).includes('elite')
      ? rulebook.encounters.all.filter((encounter) => encounter.act === actId && encounter.tier === 'elite')
      : [];
  return [
    ...elites.map((elite) => preview('elite', elite)).sort((a, b) => b.hpCost - a.hpCost),
    ...(rooms.includes('boss') ? bosses.map((boss) => preview('boss', boss)) : []),
  ];
}
