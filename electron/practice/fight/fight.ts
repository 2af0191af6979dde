import { canPlay, type FightCard, playCard, resolveChoice, usePotion } from '#engine/rules/index';
import { cardPayload } from '../content/cards';
import { potions } from '../content/potions';
import type { Run } from '../run/run';
import { select } from '../screens/selection';
import { type ActionRequest, chosen, chosenTarget, type Progress, Refusal, type View } from '../view';
import { Battle, type Side } from './battle';
import { blocker, fightSections } from './payload';

export function startFight(run: Run, encounter: string): void {
  const battle = new Battle(run, encounter);
  for (const side of battle.sides) {
    const { hero } = side;
    hero.inFight = true;
    hero.fightSections = () => fightSections(battle, side);
    hero.open(() => fightView(battle, side));
  }
}

function fightView(battle: Battle, side: Side): View {
  if (blocker(battle, side)) return { screen: 'COMBAT', actions: {}, sections: {} };
  const { fight } = side;
  const targets = battle.livingEnemies.map(({ foe }) => fight.enemies.indexOf(foe));
  const aim = (request: ActionRequest, { target }: { target: string }): number | undefined =>
    target === 'enemy' ? targets[chosenTarget(request, [...targets.keys()])] : undefined;

  const play = (request: ActionRequest): Progress => {
    const card = chosen(request, fight.hand, 'card_index');
    if (request.card_cid != null && String(request.card_cid) !== card.key) {
      throw new Refusal('invalid_target', 'Another card is at card_index now.', { stale: true });
    }
    const target = aim(request, card);
    if (!canPlay(fight, card)) throw new Refusal('invalid_action', 'That card cannot be played now.');
    playCard(fight, card, target);
    return afterPlay(battle, side);
  };
  const endTurn = (): void => {
    side.endedTurn = true;
    battle.settle();
  };
  return {
    screen: 'COMBAT',
    actions: { end_turn: endTurn, play_card: fight.hand.some((card) => canPlay(fight, card)) && play },
    sections: {},
    potions: {
      enemies: targets.length,
      drink(id, request, spend) {
        const potion = potions[id]!.inFight;
        const target = aim(request, potion);
        spend();
        usePotion(fight, potion, target);
        return afterPlay(battle, side);
      },
    },
  };
}

function afterPlay(battle: Battle, { hero, fight }: Side): Progress {
  battle.settle();
  if (!fight.choice || battle.phase !== 'players') return;
  const { purpose, count } = fight.choice;
  select<FightCard>(hero, {
    kind: 'combat_hand_select',
    verb: purpose,
    cards: [...fight.hand],
    min: count,
    max: count,
    describe: cardPayload,
    done(picked) {
      resolveChoice(fight, picked);
      battle.settle();
    },
  });
  return 'pending';
}
