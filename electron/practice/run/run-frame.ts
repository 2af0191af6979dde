import { fightFrame } from '../fight/fight-frame';
import { fightSections } from '../fight/payload';
import type { Payload, ScreenFrame } from '../frame';
import { pilePayload } from '../payloads/cards';
import { chestFrame } from '../screens/chest';
import { sphereFrame } from '../screens/crystal-sphere';
import { mapFrame, mapPayload } from '../screens/map';
import { awaitingFightFrame, eventFrame, restFrame } from '../screens/options';
import { awaitingPartnerFrame, rewardsFrame } from '../screens/rewards';
import { deckChoiceFrame, newCardsFrame } from '../screens/selection';
import { shopFrame } from '../screens/shop';
import { belt } from './belt';
import { runPayload } from './run-payload';
import type { RunPlayer } from './run-player';

/** What one player sees of a run. */
export function runFrame(player: RunPlayer): ScreenFrame {
  const { live } = player;
  const shown = topFrame(player);
  const frame = live.animating ? { ...shown, actions: {} } : shown;
  const potions = belt(player, frame);
  const fight = live.shownFight && fightSections(player, live.shownFight);
  return {
    screen: frame.screen,
    actions: { ...frame.actions, ...potions.actions },
    sections: {
      run_id: live.run.seed,
      ...fight,
      agent_view: { ...(fight?.agent_view as Payload), run: { deck: pilePayload(player.belongings.deck) } },
      run: runPayload(player, potions.slots),
      map: mapPayload(player, frame.screen === 'MAP'),
      ...frame.sections,
    },
  };
}

function topFrame(player: RunPlayer): ScreenFrame {
  const { screen, clicks, hero, climber } = player;
  const { result, floor } = player.live.run;
  if (result) {
    const game_over = { is_victory: result === 'victory', floor, character_id: climber.player.character.id };
    return { screen: 'GAME_OVER', actions: {}, sections: { game_over } };
  }
  switch (screen?.kind) {
    case undefined:
      return awaitingPartnerFrame(player);
    case 'map':
      return clicks.leftover?.frame ?? clicks.finished?.() ?? mapFrame(player);
    case 'battle':
      return hero ? fightFrame(player, hero) : awaitingFightFrame(player);
    case 'event':
      return eventFrame(player, screen);
    case 'restSite':
      return restFrame(player, screen);
    case 'loot':
      return rewardsFrame(player, screen);
    case 'shop':
      return shopFrame(player, screen);
    case 'chest':
      return chestFrame(player, screen);
    case 'deckChoice':
      return deckChoiceFrame(player, screen);
    case 'cardChoice':
      return newCardsFrame(player, screen);
    case 'sphere':
      return sphereFrame(player, screen);
  }
}
