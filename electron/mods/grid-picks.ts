import type { Move } from '#shared/move';
import type { Card } from '#shared/snapshot';

export function markPicks(cards: readonly Card[], picks: readonly number[]): Card[] {
  return cards.map((card, place) => (picks.includes(place) ? { ...card, selected: true } : card));
}

/** Our own picks on a card grid, for a mod that hides them. A second click would unselect the card. */
export class GridPicks {
  private grid?: string;
  private picked: number[] = [];

  /** The indices picked so far. `grid` names the grid on screen, if there is one. */
  on(grid: string | undefined): readonly number[] {
    if (grid !== this.grid) this.picked = [];
    this.grid = grid;
    return this.picked;
  }

  isOn(grid: string | undefined): boolean {
    return grid === this.grid;
  }

  /** For a Move that was not refused. */
  note({ action, index }: Move): void {
    if (action.kind === 'selectCard' && index !== undefined) this.picked = [...this.picked, index];
    if (action.kind === 'skip') this.picked = [];
  }
}
