import type { ScreenOf } from '#engine/game/run/index';
import { type ActionRequest, chosen, indexed, type Progress, type ScreenFrame } from '../frame';
import { offeredRelicPayload } from '../payloads/items';
import type { RunPlayer } from '../run/run-player';

function frame(actions: ScreenFrame['actions'], is_opened: boolean, relics: readonly string[]): ScreenFrame {
  const has_relic_been_claimed = is_opened && relics.length === 0;
  const chest = { is_opened, has_relic_been_claimed, relic_options: indexed(relics, offeredRelicPayload) };
  return { screen: 'CHEST', actions, sections: { chest } };
}

/** In co-op a pick is a vote that no state shows. */
export function chestFrame(player: RunPlayer, { relics }: ScreenOf<'chest'>): ScreenFrame {
  const { clicks, climber } = player;
  if (!clicks.chestOpen) return frame({ open_chest: () => void (clicks.chestOpen = true) }, false, []);
  if (relics.length === 0)
    return frame({ proceed: !climber.vote && (() => player.take({ kind: 'proceed' })) }, true, []);
  const pick = (request: ActionRequest): Progress => {
    const index = chosen(request, [...relics.keys()]);
    clicks.finished = () => frame({ proceed: player.leaveRoom }, true, []);
    player.take({ kind: 'pick', index });
    player.live.listener.voted?.({
      at: 'chest',
      playerId: player.id,
      index,
      relic: relics[index]!,
      last: !climber.vote,
    });
    if (climber.vote) return 'pending';
  };
  return frame({ choose_treasure_relic: pick }, true, relics);
}
