import {
  canPlay,
  type FightAction,
  fightAction,
  type Hero,
  Kind,
  NO_TARGET,
  questionOf,
} from '#engine/game/fight/index';
import {
  type ActionRequest,
  chosen,
  chosenTarget,
  ModRefusal,
  type Progress,
  type ScreenFrame,
} from '../frame';
import type { RunPlayer } from '../run/run-player';
import { questionFrame } from '../screens/selection';
import { blocker, cardTargets } from './payload';

export function playInFight({ live }: RunPlayer, action: FightAction): Progress {
  live.takeInFight(action);
  if (questionOf(live.shownFight!.fight)) return 'pending';
}

export function fightFrame(player: RunPlayer, hero: Hero): ScreenFrame {
  const { live, slot } = player;
  const question = questionOf(hero.fight);
  if (question?.hero === slot) return questionFrame(player, hero, question);
  if (blocker(player)) return { screen: 'COMBAT', actions: {}, sections: {} };

  const play = (request: ActionRequest): Progress => {
    const { card, id } = chosen(request, player.numbered, 'card_index');
    if (request.card_cid != null && String(request.card_cid) !== String(id)) {
      throw new ModRefusal('invalid_target', 'Another card is at card_index now.', { stale: true });
    }
    const [space, valid] = cardTargets(hero, card);
    const target = space && chosenTarget(request, valid);
    if (!canPlay(hero, card)) throw new ModRefusal('invalid_action', 'That card cannot be played now.');
    const index = request.card_index!;
    // Equal cards may be one object, so the number that leaves the hand is taken out here.
    player.numbered.splice(index, 1);
    return playInFight(
      player,
      fightAction(Kind.card, slot, index, space === 'enemies' ? Number(target) : NO_TARGET),
    );
  };
  const endTurn = (): void => {
    const end = (): void => live.takeInFight(fightAction(Kind.endTurn, slot));
    if (hero.fight.heroes.some((other) => other !== hero && !other.done)) return end();
    live.shownFight!.phase = 'enemies';
    live.transition(end);
  };
  return {
    screen: 'COMBAT',
    actions: { end_turn: endTurn, play_card: hero.hand.some((card) => canPlay(hero, card)) && play },
    sections: {},
  };
}
