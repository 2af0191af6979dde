import { titled } from '#engine/game/names';
import { type BuriedItem, type ScreenOf, SPHERE_SIDE } from '#engine/game/run/index';
import { fogAfter } from '#engine/game/run/rooms/sphere';
import { type ActionRequest, ModRefusal, type Payload, required, type ScreenFrame } from '../frame';
import type { RunPlayer } from '../run/run-player';

const point = (cell: number): [x: number, y: number] => [cell % SPHERE_SIDE, Math.floor(cell / SPHERE_SIDE)];

/** The mod lists every item from the start, and tells what it is once it is whole. */
function itemPayload({ cells, outcome }: BuriedItem, fog: readonly boolean[]): Payload {
  const [[x, y], [right, bottom]] = [point(cells[0]!), point(cells.at(-1)!)];
  const hidden = cells.filter((cell) => fog[cell]);
  const revealed = hidden.length === 0;
  const prize = outcome.kind === 'rewards' ? outcome.prizes[0]!.kind : undefined;
  return {
    kind: revealed ? titled(prize === 'cards' ? 'card' : (prize ?? 'curse')) : null,
    x,
    y,
    width: right - x + 1,
    height: bottom - y + 1,
    is_good: revealed ? prize !== undefined : null,
    revealed,
    cells: cells.map(point),
    hidden_cells: hidden.map(point),
  };
}

export function sphereFrame(player: RunPlayer, screen: ScreenOf<'sphere'>): ScreenFrame {
  const { clicks } = player;
  const { left, fog, buried } = screen;
  const setTool = (name: string): void => {
    if (name !== 'big' && name !== 'small') throw new ModRefusal('invalid_request', 'tool is big or small.');
    clicks.tool = name;
  };
  const clear = (request: ActionRequest): void => {
    const [x, y] = [required(request, 'x'), required(request, 'y')];
    const cell = y * SPHERE_SIDE + x;
    if (x < 0 || x >= SPHERE_SIDE || !fog[cell])
      throw new ModRefusal('invalid_target', 'That cell is not hidden.', { x, y });
    setTool(request.tool ?? clicks.tool ?? 'big');
    const wide = clicks.tool === 'big';
    clicks.finished = () => sphereFrame(player, { ...screen, left: 0, fog: fogAfter(fog, cell, wide) });
    player.take({ kind: 'divine', cell, wide });
  };
  return {
    screen: 'CRYSTAL_SPHERE',
    actions:
      left > 0
        ? { crystal_set_tool: (request) => setTool(required(request, 'tool')), crystal_clear_cell: clear }
        : { proceed: player.leaveRoom },
    sections: {
      crystal_sphere: {
        divinations_left: left,
        tool: clicks.tool ?? 'big',
        is_finished: left === 0,
        grid_width: SPHERE_SIDE,
        grid_height: SPHERE_SIDE,
        hidden_cells: [...fog.keys()].filter((cell) => fog[cell]).map(point),
        items: buried.map((item) => itemPayload(item, fog)),
      },
    },
  };
}
