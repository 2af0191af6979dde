// The worker behind the simulator's benchmark.
import { parentPort } from 'node:worker_threads';
import { apply, deckCard, type Fight, legalActions } from '#engine/game/fight/index';
import { newFight, newPlayer, newRelic, rulebook } from '#engine/game/index';
import type { Player } from '#engine/game/player';
import { Random } from '#engine/game/random';

export type BenchDeck = 'starter' | 'midRun';

const ADDED_CARDS =
  'POMMEL_STRIKE SHRUG_IT_OFF TWIN_STRIKE INFLAME ANGER BURNING_PACT THUNDERCLAP FEEL_NO_PAIN UPPERCUT IRON_WAVE';
const ADDED_RELICS =
  'ANCHOR VAJRA LANTERN BAG_OF_MARBLES ORICHALCUM PEN_NIB KUNAI BRONZE_SCALES HAPPY_FLOWER NUNCHAKU CENTENNIAL_PUZZLE';
/** V8 has compiled nearly everything by the end of these. */
const WARM_UP_FIGHTS = 100_000;
const FIGHTS = 300_000;

function midRunPlayer(): Player {
  const player = newPlayer('IRONCLAD');
  return {
    ...player,
    deck: [...player.deck, ...ADDED_CARDS.split(' ').map((id) => deckCard(rulebook.cards.get(id)))],
    relics: [...player.relics, ...ADDED_RELICS.split(' ').map(newRelic)],
  };
}

/** By uniform legal actions. Gives the steps taken. */
function playOut(fight: Fight, random: Random): number {
  let steps = 0;
  for (; fight.outcome === undefined; steps++) {
    const actions = legalActions(fight);
    apply(fight, actions[random.int(actions.length)]!);
  }
  return steps;
}

/** Act 1's ordinary encounters in turn. Gives the steps taken. */
function fightAtRandom(player: Player, fights: number): number {
  const encounters = rulebook.encounters.all.filter(
    ({ act, tier }) =>
      (act === 'OVERGROWTH' || act === 'UNDERDOCKS') && (tier === 'weak' || tier === 'normal'),
  );
  const random = Random.from(fights);
  const players = [player];
  let steps = 0;
  for (let count = 0; count < fights; count++) {
    const encounter = encounters[count % encounters.length]!;
    steps += playOut(newFight({ players, encounter, act: 1, ascension: 0, random }), random);
  }
  return steps;
}

function measure(player: Player): string {
  fightAtRandom(player, WARM_UP_FIGHTS);
  const before = process.cpuUsage();
  const steps = fightAtRandom(player, FIGHTS);
  const { user, system } = process.cpuUsage(before);
  const each = (count: number): string => Math.round((count * 1e6) / (user + system)).toLocaleString('en');
  return `${each(FIGHTS)} fights, ${each(steps)} steps`;
}

parentPort!.on('message', (deck: BenchDeck) =>
  parentPort!.postMessage(measure(deck === 'starter' ? newPlayer('IRONCLAD') : midRunPlayer())),
);
