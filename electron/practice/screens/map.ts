import { titled } from '#engine/game/names';
import { reachableNodes } from '#engine/game/run/index';
import { type ActionRequest, chosen, indexed, type Payload, type Progress, type ScreenFrame } from '../frame';
import type { RunPlayer } from '../run/run-player';

const COLUMNS = 7;

const voteOf = ({ climber: { vote } }: RunPlayer): number | undefined =>
  vote?.kind === 'travel' ? vote.node : undefined;

/** The party travels once everyone has voted. */
export function mapFrame(player: RunPlayer): ScreenFrame {
  const { live, climber, slot } = player;
  const vote = (request: ActionRequest): Progress => {
    const node = chosen(request, reachableNodes(live.run, climber));
    const others = live.players.filter((other) => other !== player);
    if (others.some((other) => voteOf(other) === undefined || other.screen?.kind !== 'map'))
      return player.take({ kind: 'travel', node });
    if (others.length > 0) climber.vote = { kind: 'travel', node };
    live.transition(() => live.travel(slot, node));
    return others.length > 0 ? undefined : 'pending';
  };
  return { screen: 'MAP', actions: { choose_map_node: vote }, sections: {} };
}

/** The mod fills this section while the map is closed too. */
export function mapPayload(player: RunPlayer, isOpen: boolean): Payload {
  const { run, players, animating } = player.live;
  const { map, path } = run;
  const nodes = [...map.keys()];
  const available = isOpen && !animating ? reachableNodes(run, player.climber) : [];
  const [boss, secondBoss] = nodes.filter((node) => map[node]!.kind === 'boss');
  const place = (node: number | undefined): Payload | null =>
    node === undefined ? null : { row: map[node]!.row, col: map[node]!.column };
  const summary = (node: number): Payload => {
    const { row, column: col, kind } = map[node]!;
    const state = path.includes(node) ? 'Traveled' : available.includes(node) ? 'Travelable' : 'Untravelable';
    return { row, col, node_type: kind === 'rest' ? 'RestSite' : titled(kind), state };
  };
  return {
    is_open: isOpen,
    current_node: place(path.at(-1)),
    is_travel_enabled: available.length > 0,
    is_traveling: isOpen && animating,
    map_generation_count: run.act,
    rows: map[boss!]!.row,
    cols: COLUMNS,
    starting_node: place(0),
    boss_node: place(boss),
    second_boss_node: place(secondBoss),
    nodes: nodes.map((node) =>
      Object.assign(summary(node), {
        visited: path.includes(node),
        is_current: node === path.at(-1),
        is_available: available.includes(node),
        is_start: node === 0,
        is_boss: node === boss,
        is_second_boss: node === secondBoss,
        parents: nodes.filter((other) => map[other]!.next.includes(node)).map(place),
        children: map[node]!.next.map(place),
      }),
    ),
    available_nodes: indexed(available, (node) => {
      const voters = players.filter((voter) => voteOf(voter) === node);
      return {
        ...summary(node),
        vote_count: voters.length,
        has_local_vote: voteOf(player) === node,
        voted_player_ids: voters.map(({ id }) => id),
      };
    }),
    local_vote: place(voteOf(player)),
    player_votes: players.map((voter) => ({
      player_id: voter.id,
      slot_index: voter.slot,
      is_local: voter === player,
      coord: place(voteOf(voter)),
    })),
  };
}
