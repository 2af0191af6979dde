import {
  ChevronRight,
  Coins,
  Eraser,
  Flame,
  FlaskConical,
  Gem,
  Gift,
  Layers,
  Lock,
  type LucideIcon,
  Skull,
} from 'lucide-react';
import { type ReactNode, use } from 'react';
import type { CrystalSphere, EventOption, Relic, RestOption, Reward, ShopItem } from '#shared/snapshot';
import { t } from '#shared/text';
import { CardFace } from './cards';
import { ClicksContext, ClickSpot, shapeButton } from './clicks';
import { Place, usePlaces } from './pointers';

/** A thing on offer that is not a card. */
export interface OfferRow {
  key: string;
  icon: LucideIcon;
  name: string;
  text?: string;
  price?: number;
  unavailable?: boolean;
}

const icons = { gold: Coins, card: Layers, potion: FlaskConical, relic: Gem, removal: Eraser, other: Gift };

export function rewardOffer({ key, kind, name, potion, relic }: Reward): OfferRow {
  return { key, icon: icons[kind], name, text: (potion ?? relic)?.text };
}

export function relicOffer(relic: Relic): OfferRow {
  return { ...relic, key: relic.id, icon: Gem };
}

export function restOffer(option: RestOption): OfferRow {
  return { ...option, key: option.id, icon: Flame, unavailable: !option.enabled };
}

export function eventOffer(option: EventOption): OfferRow {
  const icon = option.locked ? Lock : option.kills ? Skull : ChevronRight;
  return { ...option, key: option.id, icon, unavailable: option.locked };
}

export function Price({ gold }: { gold: number }): ReactNode {
  return (
    <span className="gold">
      <Coins role="img" aria-label={t('board.gold')} />
      {gold}
    </span>
  );
}

export function Offers({ offers }: { offers: readonly OfferRow[] }): ReactNode {
  const places = usePlaces(offers.map(({ key }) => key));
  return (
    <ul className="offers plain-list">
      {offers.map(({ key, icon: Icon, name, text, price, unavailable }, index) => (
        <li
          key={index}
          title={text}
          className={`${unavailable ? 'unavailable' : ''} ${places[index] ? 'planned' : ''}`}
        >
          <Icon />
          <div className="grow">
            <b>{name}</b>
            {text && <p className="hint">{text}</p>}
          </div>
          {price !== undefined && <Price gold={price} />}
          <Place place={places[index]} />
          <ClickSpot subject={key} />
        </li>
      ))}
    </ul>
  );
}

function shopOffer(item: ShopItem, gold: number): OfferRow[] {
  const offer = { key: item.key, icon: icons[item.kind], price: item.price, unavailable: item.price > gold };
  switch (item.kind) {
    case 'card':
      return [];
    case 'relic':
      return [{ ...item.relic, ...offer }];
    case 'potion':
      return [{ ...item.potion, ...offer }];
    case 'other':
      return [{ ...item.other, ...offer }];
    case 'removal':
      return [{ name: t('board.removal'), ...offer }];
  }
}

export function ShopView({
  items,
  gold = Infinity,
}: {
  items: readonly ShopItem[];
  gold?: number;
}): ReactNode {
  const cards = items.filter((item) => item.kind === 'card');
  const places = usePlaces(cards.map(({ key }) => key));
  return (
    <>
      <ul className="cards plain-list">
        {cards.map(({ key, card, price }, index) => (
          <CardFace
            key={key}
            subject={key}
            card={{ ...card, playable: price <= gold }}
            place={places[index]}
            foot={<Price gold={price} />}
          />
        ))}
      </ul>
      <Offers offers={items.flatMap((item) => shopOffer(item, gold))} />
    </>
  );
}

export function SphereView({
  sphere: { width, height, items, hidden },
}: {
  sphere: CrystalSphere;
}): ReactNode {
  const clicks = use(ClicksContext);
  const places = usePlaces(hidden.map(({ x, y }) => `${x},${y}`));
  return (
    <svg
      className="sphere"
      viewBox={`0 0 ${width} ${height}`}
      role={clicks ? 'group' : 'img'}
      aria-label={t('board.screen.crystalSphere')}
    >
      {items.map(({ good, ...box }, index) => (
        <rect key={index} {...box} rx={0.3} className={good === false ? 'bad' : 'good'} />
      ))}
      {hidden.map(({ x, y }, index) => (
        <rect
          key={`${x},${y}`}
          className={places[index] ? 'planned' : undefined}
          x={x + 0.03}
          y={y + 0.03}
          width={0.94}
          height={0.94}
          rx={0.12}
          {...shapeButton(clicks, `${x},${y}`)}
        />
      ))}
    </svg>
  );
}
