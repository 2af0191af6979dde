import type { Move } from '#shared/move';
import type { Card, Snapshot } from '#shared/snapshot';
import { keyPile, type UnkeyedCard } from '../keys';

/** The mod never lists the deck, so it is pieced together from fights, grids and our own Moves. */
export class KnownDeck {
  cards?: Card[];
  private countedOnFloor?: number;

  /** A fight's first turn shows every card; a grid for removal shows all but the eternal ones. */
  see({ screen, waitingFor, run, combat, selection }: Snapshot): void {
    if (waitingFor) return;
    if (screen === 'combat' && combat) {
      if (this.cards && (combat.turn > 1 || this.countedOnFloor === run?.floor)) return;
      this.countedOnFloor = run?.floor;
      const cards = [combat.hand, combat.draw.cards, combat.discard.cards, combat.exhaust.cards].flatMap(
        (pile) => pile ?? [],
      );
      this.set(cards.filter(({ type, rarity }) => type !== 'status' && rarity !== 'token'));
    } else if (selection?.purpose === 'remove' && !combat) {
      const eternal = (this.cards ?? []).filter(({ keywords }) => keywords?.includes('eternal'));
      this.set([...selection.cards, ...eternal]);
    }
  }

  /** For a Move outside a fight. `picks` are the places of the cards selected before this Move. */
  note({ action }: Move, { cards, shop, selection }: Snapshot, picks: readonly number[]): void {
    if (!this.cards) return;
    if (action.kind === 'takeCard') {
      this.set([...this.cards, ...(cards ?? []).filter(({ key }) => key === action.card).slice(0, 1)]);
    } else if (action.kind === 'buy') {
      const item = shop?.items?.find(({ key }) => key === action.item);
      if (item?.kind === 'card') this.set([...this.cards, item.card]);
    } else if (action.kind === 'confirm' && selection) {
      for (const card of picks.flatMap((place) => selection.cards[place] ?? [])) {
        if (selection.purpose === 'upgrade')
          this.replace(card, { ...card, name: `${card.name}+`, upgraded: true });
        if (selection.purpose === 'remove' || selection.purpose === 'transform') this.replace(card);
      }
    }
  }

  private replace(old: Card, ...replacement: Card[]): void {
    const cards = [...(this.cards ?? [])];
    const place = cards.findIndex(({ name }) => name === old.name);
    if (place >= 0) cards.splice(place, 1, ...replacement);
    this.set(cards);
  }

  /** Copies of a card look alike here, though a fight shows them with different numbers. */
  private set(cards: readonly UnkeyedCard[]): void {
    const byName = new Map(cards.map((card) => [card.name, card]));
    this.cards = keyPile(
      cards.map(({ name }) => ({
        ...byName.get(name)!,
        playable: undefined,
        selected: undefined,
        affliction: undefined,
        enchantment: undefined,
      })),
    );
  }
}
