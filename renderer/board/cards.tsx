import { Ban, Diamond, Flame, type LucideIcon, Shield, Skull, Sword } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card, CardType } from '#shared/snapshot';
import { t } from '#shared/text';
import { ClickSpot } from './clicks';
import { Place, subjectOf, usePlaces } from './pointers';

const typeIcons: Record<CardType, LucideIcon> = {
  attack: Sword,
  skill: Shield,
  power: Flame,
  status: Ban,
  curse: Skull,
  other: Diamond,
};

interface CardFaceProps {
  card: Card;
  place?: number;
  /** What a click on it is about, where that is not the card itself. */
  subject?: string;
  /** A price or a count. */
  foot?: ReactNode;
}

export function CardFace({ card, place, foot, subject = card.key }: CardFaceProps): ReactNode {
  const type = card.type ?? 'other';
  const Icon = typeIcons[type];
  const states = [card.playable === false && 'unplayable', card.selected && 'selected', place && 'planned'];
  return (
    <li
      className={`card card-${type} ${states.filter(Boolean).join(' ')}`}
      title={[card.name, card.text].filter(Boolean).join('\n')}
    >
      <div className="card-top">
        {card.cost !== undefined && <span className="card-cost">{card.cost}</span>}
        {card.starCost !== undefined && <span className="card-stars">{card.starCost}★</span>}
        <b className={card.upgraded ? 'upgraded' : undefined}>{card.name}</b>
      </div>
      {[card.enchantment, card.affliction].map(
        (modifier, index) =>
          modifier && (
            <span key={index} className="card-modifier" title={modifier.text}>
              {modifier.name} {modifier.amount !== 1 && modifier.amount}
            </span>
          ),
      )}
      <p>{card.text}</p>
      {foot && <span className="card-foot">{foot}</span>}
      <Icon />
      <Place place={place} />
      <ClickSpot subject={subject} />
    </li>
  );
}

interface CardGridProps {
  label: string;
  cards: readonly Card[];
  /** Room to read each card, for an offer. */
  large?: boolean;
  /** Shows equal cards once, with their count. */
  grouped?: boolean;
}

export function CardGrid({ label, cards, large, grouped }: CardGridProps): ReactNode {
  const piles = new Map<string | number, { card: Card; count: number }>();
  cards.forEach((card, index) => {
    const key = grouped ? `${card.key} ${card.selected}` : index;
    piles.set(key, { card, count: (piles.get(key)?.count ?? 0) + 1 });
  });
  const places = usePlaces([...piles.values()].map(({ card }) => card.key));
  return (
    <ul className={`cards plain-list ${large ? 'large' : ''}`} aria-label={label}>
      {[...piles].map(([key, { card, count }], index) => (
        <CardFace key={key} card={card} place={places[index]} foot={count > 1 && `×${count}`} />
      ))}
    </ul>
  );
}

/** Each bundle is taken whole, so it is one box to point at or click. */
export function Bundles({ bundles }: { bundles: readonly (readonly Card[])[] }): ReactNode {
  const subjects = bundles.map((_, bundle) => subjectOf({ kind: 'takeBundle', bundle }));
  const places = usePlaces(subjects);
  return bundles.map((cards, index) => (
    <div key={index} className={`card-bundle ${places[index] ? 'planned' : ''}`}>
      <CardGrid label={t('board.bundle', { number: index + 1 })} cards={cards} />
      <Place place={places[index]} />
      <ClickSpot subject={subjects[index]!} />
    </div>
  ));
}
