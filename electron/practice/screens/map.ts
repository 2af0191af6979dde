import { bossRow, columns, type MapNode } from '../run/map';
import { enterRoom } from '../run/rooms';
import type { Hero } from '../run/run';
import { type ActionRequest, chosen, indexed, type Payload, type Progress, type View } from '../view';

const place = ({ row, col }: MapNode): Payload => ({ row, col });

export function mapView(hero: Hero): View {
  return { screen: 'MAP', actions: { choose_map_node: (request) => vote(hero, request) }, sections: {} };
}

/** The party travels once everyone has voted; a lot settles a split vote. */
function vote(hero: Hero, request: ActionRequest): Progress {
  const { run } = hero;
  hero.vote = chosen(request, run.node.children);
  const votes = run.heroes.flatMap((voter) => voter.vote ?? []);
  if (votes.length < run.heroes.length) return;
  run.transition(() => {
    run.data.path.push(run.dice('vote').pick(votes).col);
    enterRoom(run);
  });
  return run.coop ? undefined : 'pending';
}

/** The mod fills this section while the map is closed too. */
export function mapPayload(hero: Hero): Payload {
  const { run } = hero;
  const { node: current, heroes, map } = run;
  const isOpen = hero.screens.length === 0 && !run.outcome;
  const available = isOpen && !run.animating ? current.children : [];
  const visited = ({ row, col }: MapNode): boolean => run.data.path[row] === col;
  const summary = (node: MapNode): Payload => ({
    row: node.row,
    col: node.col,
    node_type: node.type,
    state: visited(node) ? 'Traveled' : available.includes(node) ? 'Travelable' : 'Untravelable',
  });
  return {
    is_open: isOpen,
    current_node: place(current),
    is_travel_enabled: available.length > 0,
    is_traveling: isOpen && run.animating,
    map_generation_count: 1,
    rows: bossRow,
    cols: columns,
    starting_node: place(map[0]!),
    boss_node: place(map.at(-1)!),
    second_boss_node: null,
    nodes: map.map((node) =>
      Object.assign(summary(node), {
        visited: visited(node),
        is_current: node === current,
        is_available: available.includes(node),
        is_start: node.row === 0,
        is_boss: node.row === bossRow,
        is_second_boss: false,
        parents: node.parents.map(place),
        children: node.children.map(place),
      }),
    ),
    available_nodes: indexed(available, (node) => {
      const voters = heroes.filter((voter) => voter.vote === node);
      return {
        ...summary(node),
        vote_count: voters.length,
        has_local_vote: hero.vote === node,
        voted_player_ids: voters.map(({ player }) => player.id),
      };
    }),
    local_vote: hero.vote ? place(hero.vote) : null,
    player_votes: heroes.map((voter) => ({
      player_id: voter.player.id,
      slot_index: voter.slot,
      is_local: voter === hero,
      coord: voter.vote ? place(voter.vote) : null,
    })),
  };
}
