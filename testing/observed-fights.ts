import type { Prediction } from '#shared/decision';
import type { Action } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import * as game from '#engine/game/fight/index';
import { newFight, newPlayer, newRelic, rulebook } from '#engine/game/index';
import { characterIds } from '#engine/game/player';
import { Random } from '#engine/game/random';
import { observeFight, predict } from '#engine/observe/index';
import { snapshotOf } from './shown-fight';

/** One action of a simulated fight, predicted from its Snapshot alone. */
export interface ObservedAction {
  snapshot: Snapshot;
  action: Action;
  predicted: Prediction;
  actual: Omit<Prediction, 'certain'>;
  /** The observed fight allows the same actions as the true one. */
  allowsTheSame: boolean;
}

/** Their effect comes after the simulator's fight, in the run. */
const AFTER_VICTORY = ['BURNING_BLOOD', 'BLACK_BLOOD', 'MEAT_ON_THE_BONE', 'CHOSEN_CHEESE'];

function randomFight(random: Random): game.Fight {
  const player = newPlayer(random.pick(characterIds)!);
  const { id } = player.character;
  const pool = rulebook.cards.all.filter(
    (def) => (def.pool === id || def.pool === 'colorless') && !def.coopOnly,
  );
  const enchanted = (card: game.Card): game.Card => {
    const enchantment = random.pick(rulebook.enchantments.all)!;
    return random.chance(0.15) && enchantment.fits(card) ? game.enchant(card, enchantment, 2) : card;
  };
  player.deck = [
    ...player.deck.slice(3),
    ...random.sample(pool, 14).map((def) => enchanted(game.deckCard(def, random.chance(0.4)))),
  ];
  const relics = random.sample(rulebook.relics.all, 8).map((relic) => newRelic(relic.id));
  player.relics = [
    ...new Map([...player.relics, ...relics].map((relic) => [relic.def, relic])).values(),
  ].filter(({ def }) => !AFTER_VICTORY.includes(def.id));
  player.potions = random.sample(rulebook.potions.all, 3);
  player.hp = player.maxHp = 150;
  return newFight({
    players: [player],
    encounter: random.pick(rulebook.encounters.all)!,
    act: 1,
    ascension: random.pick([0, 10])!,
    random,
  });
}

/** Plays a random fight at random. Every other seed shows it as a mod without move ids and play counts would. */
export function observedActions(seed: number, most: number): ObservedAction[] {
  const random = Random.from(seed);
  const fight = randomFight(random);
  const found: ObservedAction[] = [];
  const answerAll = (): void => {
    while (game.questionOf(fight)) game.apply(fight, random.pick(game.legalActions(fight))!);
  };
  for (answerAll(); !fight.outcome && found.length < most; answerAll()) {
    const snapshot = snapshotOf(fight, { sparse: seed % 2 === 1, language: seed % 3 === 0 ? 'zh' : 'en' });
    const observed = observeFight(snapshot)!;
    const sample = observed.sample(random);
    const legal = game.legalActions(fight);
    const chosen = random.pick(legal.length > 1 && random.chance(0.8) ? legal.slice(0, -1) : legal)!;
    const allowsTheSame = game.legalActions(sample).join() === legal.join();
    const action = observed.actionOf(sample, chosen);
    const uids = fight.foes.map(({ uid }) => uid);
    game.apply(fight, chosen);
    if (action.kind === 'endTurn') answerAll();
    const { hp, block } = fight.hero;
    const enemyHp = uids.map((uid) => (fight.outcome === 'won' ? 0 : (game.creatureOf(fight, uid)?.hp ?? 0)));
    found.push({
      snapshot,
      action,
      predicted: predict(snapshot, action)!,
      actual: { hp, block, enemyHp },
      allowsTheSame,
    });
  }
  return found;
}
