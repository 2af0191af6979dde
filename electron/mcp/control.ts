import type { SeatName } from '#shared/contract/play';
import { Problem } from '#shared/notice';
import type { Table } from '../play/table';
import { VERSION } from '../platform/version';
import type { Venue } from './helm';

// These answers have the fields of the STS2 AI Agent mod's own routes, so that its users' scripts work.

function playStatus(table: Table | undefined): { play_running: boolean; play_phase: string } {
  const running = table?.seat.driver === 'autoplay';
  return { play_running: running, play_phase: running ? 'running' : 'paused' };
}

export function health({ tables }: Venue, mcpUrl: string | undefined): object {
  const [player, teammate] = [tables.get('player'), tables.get('teammate')];
  const usage = player?.view().usage;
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
    driver: player?.seat.driver ?? null,
    ...playStatus(player),
    session_requests: usage?.requests ?? 0,
    companion: teammate
      ? {
          api_host: hostname,
          api_port: Number(new URL(teammate.game.info.url).port),
          process_id: teammate.game.info.processId ?? null,
          auto_play: playStatus(teammate).play_running,
        }
      : null,
  };
}

export async function control({ tables, team }: Venue, seat: SeatName, running: boolean): Promise<object> {
  const table = running || seat === 'teammate' ? tables.need(seat) : tables.get(seat);
  if (seat === 'teammate') await team?.control(running);
  else if (!running) table?.pause();
  else if (table && table.seat.driver !== 'autoplay') {
    if (table.seat.driver === 'agent') throw new Problem({ message: { key: 'play.drivenBy.agent' } });
    table.seat.own();
    void table.start();
  }
  const status = playStatus(table);
  return {
    phase: status.play_phase,
    ...status,
    ...(seat === 'teammate' && { companion_auto_play: status.play_running }),
  };
}
