import { rollCards, rollPotions, rollRelics } from '../content/loot';
import type { Hero } from '../run/run';
import { type ActionRequest, Refusal, required } from '../view';
import { openRewards, type Reward } from './rewards';

type Cell = [x: number, y: number];

interface Item {
  kind: 'Gold' | 'Potion' | 'Relic' | 'Card' | 'Curse';
  x: number;
  y: number;
  width: number;
  height: number;
}

const size = 9;
const shapes: Pick<Item, 'kind' | 'width' | 'height'>[] = [
  { kind: 'Relic', width: 3, height: 3 },
  { kind: 'Card', width: 2, height: 2 },
  { kind: 'Curse', width: 2, height: 2 },
  { kind: 'Potion', width: 1, height: 2 },
  { kind: 'Gold', width: 2, height: 1 },
  { kind: 'Gold', width: 1, height: 1 },
  { kind: 'Gold', width: 1, height: 1 },
];

function cellsOf({ x, y, width, height }: Omit<Item, 'kind'>): Cell[] {
  return Array.from({ length: width * height }, (_, n) => [x + (n % width), y + Math.floor(n / width)]);
}

/** Each item lies in its own ninth of the grid. */
function bury({ dice }: Hero): Item[] {
  const plots = dice.sample(cellsOf({ x: 0, y: 0, width: 3, height: 3 }));
  return shapes.map((shape, index) => ({
    ...shape,
    x: plots[index]![0] * 3 + dice.int(0, 3 - shape.width),
    y: plots[index]![1] * 3 + dice.int(0, 3 - shape.height),
  }));
}

function grant(hero: Hero, { kind }: Item): Reward[] {
  switch (kind) {
    case 'Gold':
      return [{ type: kind, amount: 25 }];
    case 'Card':
      return [{ type: kind, cards: rollCards(hero, 3) }];
    case 'Potion':
      return rollPotions(hero, 1).map((id) => ({ type: kind, id }));
    case 'Relic':
      return rollRelics([hero], hero.dice, 1).map((id) => ({ type: kind, id }));
    case 'Curse':
      hero.addCard('INJURY');
      return [];
  }
}

export function openCrystalSphere(hero: Hero, divinations: number): void {
  const items = bury(hero);
  const grid = cellsOf({ x: 0, y: 0, width: size, height: size });
  const cleared = new Set<string>();
  const isHidden = (cell: Cell): boolean => !cleared.has(cell.join());
  const isRevealed = (item: Item): boolean => !cellsOf(item).some(isHidden);
  let tool = 'big';

  const setTool = (name: string): void => {
    if (name !== 'big' && name !== 'small') throw new Refusal('invalid_request', 'tool is big or small.');
    tool = name;
  };
  const clear = (request: ActionRequest): void => {
    const [x, y] = [required(request, 'x'), required(request, 'y')];
    if (!grid.some((cell) => cell[0] === x && cell[1] === y && isHidden(cell))) {
      throw new Refusal('invalid_target', 'That cell is not hidden.', { x, y });
    }
    setTool(request.tool ?? tool);
    const area = tool === 'big' ? cellsOf({ x: x - 1, y: y - 1, width: 3, height: 3 }) : [[x, y]];
    for (const cell of area) cleared.add(cell.join());
    if (--divinations > 0) return;
    const rewards = items.filter(isRevealed).flatMap((item) => grant(hero, item));
    if (rewards.length > 0) openRewards(hero, rewards);
  };

  hero.open(() => ({
    screen: 'CRYSTAL_SPHERE',
    actions:
      divinations > 0
        ? { crystal_set_tool: (request) => setTool(required(request, 'tool')), crystal_clear_cell: clear }
        : { proceed: hero.close },
    sections: {
      crystal_sphere: {
        divinations_left: divinations,
        tool,
        is_finished: divinations === 0,
        grid_width: size,
        grid_height: size,
        hidden_cells: grid.filter(isHidden),
        items: items.map((item) => ({
          ...item,
          kind: isRevealed(item) ? item.kind : null,
          is_good: isRevealed(item) ? item.kind !== 'Curse' : null,
          revealed: isRevealed(item),
          cells: cellsOf(item),
          hidden_cells: cellsOf(item).filter(isHidden),
        })),
      },
    },
  }));
}
