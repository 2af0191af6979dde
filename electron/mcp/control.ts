import type { SeatName } from '#shared/contract/play';
import { noUsage } from '#shared/usage';
import { resumeSeat } from '../play/service';
import type { Seat } from '../play/seat';
import { VERSION } from '../platform/version';
import type { AgentServices } from './agent-driver';

// These answers have the fields of the STS2 AI Agent mod's own routes, so that its users' scripts work.

function playStatus(
  { core }: AgentServices,
  seat: Seat | undefined,
): { play_running: boolean; play_phase: string } {
  const panelPlaysTeammate = seat?.driver === 'teammate' && core.settings.get().teammate.driver !== 'agent';
  const running = seat?.driver === 'autoplay' || panelPlaysTeammate;
  return { play_running: running, play_phase: running ? 'running' : 'paused' };
}

export function health(services: AgentServices, mcpUrl: string | undefined): object {
  const { seats } = services;
  const [player, teammate] = [seats.get('player'), seats.get('teammate')];
  const usage = player?.journal?.summary.usage ?? noUsage;
  const { hostname, port } = new URL(mcpUrl ?? 'http://127.0.0.1');
  return {
    service: 'spiremate',
    status: 'ready',
    panel_version: VERSION,
    mod_version: player?.game.info.modVersion ?? null,
    game_version: player?.game.info.gameVersion ?? null,
    game_connected: player !== undefined,
    api_host: hostname,
    api_port: Number(port),
    process_id: process.pid,
    instance_role: 'human',
    mcp_enabled: true,
    mcp_url: mcpUrl,
    driver: player?.driver === 'advice' ? 'player' : (player?.driver ?? null),
    ...playStatus(services, player),
    session_requests: usage.requests,
    companion: teammate
      ? {
          api_host: hostname,
          api_port: Number(new URL(teammate.game.info.url).port),
          process_id: teammate.game.info.processId ?? null,
          auto_play: playStatus(services, teammate).play_running,
        }
      : null,
  };
}

export async function control(services: AgentServices, name: SeatName, running: boolean): Promise<object> {
  const { seats } = services;
  const seat = running || name === 'teammate' ? seats.need(name) : seats.get(name);
  if (!running) seat?.pause();
  else if (name === 'player') void seat?.start();
  else if (seat?.paused) await resumeSeat(seat);
  const status = playStatus(services, seat);
  return {
    phase: status.play_phase,
    ...status,
    ...(name === 'teammate' && { companion_auto_play: status.play_running }),
  };
}
