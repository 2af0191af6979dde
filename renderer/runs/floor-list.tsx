import {
  Check,
  ChevronRight,
  CircleHelp,
  Crown,
  Flame,
  Gem,
  type LucideIcon,
  Skull,
  Sparkles,
  Star,
  Store,
  Swords,
} from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { ExpectedFight, FloorReview, ReviewedChoice } from '#shared/review';
import { costText, floorName, offerName, percent } from '#shared/review-words';
import type { Named, RoomKind } from '#shared/snapshot';
import { t } from '#shared/text';
import { Columns, Row, Section, Spinner } from '../ui';

const roomIcons: Record<RoomKind, LucideIcon> = {
  monster: Swords,
  elite: Skull,
  boss: Crown,
  rest: Flame,
  shop: Store,
  treasure: Gem,
  unknown: CircleHelp,
  ancient: Sparkles,
};

/** An offer of more is shown by what was taken and what was best. */
const MOST_SHOWN = 4;

/** `taken` may hold several, where a floor's purchases stand on one line. */
function ChoiceLine({ choice, taken }: { choice: ReviewedChoice; taken: (Named | null)[] }): ReactNode {
  const { kind, offered, favourite, sureness = 'unsure' } = choice;
  const isOffer = offered.length <= MOST_SHOWN && (kind === 'card' || kind === 'ancient' || kind === 'rest');
  const others = [...(favourite === undefined ? [] : [favourite]), ...(isOffer ? offered : [])];
  const items = [
    ...taken,
    ...new Map(
      others.filter((item) => !taken.some((one) => one?.id === item?.id)).map((item) => [item?.id, item]),
    ).values(),
  ];
  return (
    <ul className="floor-choice plain-list" aria-label={t(`review.kind.${kind}`)}>
      {!isOffer && <li className="hint">{t(`review.kind.${kind}`)}</li>}
      {items.map((item, at) => (
        <li key={at} className={`pick ${at < taken.length ? 'taken' : ''}`}>
          {at < taken.length && <Check role="img" aria-label={t('review.chosen')} />}
          {offerName(item)}
          {favourite !== undefined && favourite?.id === item?.id && (
            <Star className="star" role="img" aria-label={t('review.favourite')} />
          )}
        </li>
      ))}
      {sureness !== 'unsure' && (
        <li className="hint">
          <span className="review-cost">{costText(choice)}</span>
          {` · ${t(`review.${sureness}`)}`}
        </li>
      )}
    </ul>
  );
}

function Choices({ choices }: { choices: ReviewedChoice[] }): ReactNode {
  return choices.map((choice, at) => {
    const { kind } = choice;
    if (kind === 'card' || choice.favourite !== undefined)
      return <ChoiceLine key={at} choice={choice} taken={[choice.taken]} />;
    const alike = choices.filter((other) => other.kind === kind);
    const taken = alike.flatMap((other) => other.taken ?? []);
    return choice === alike[0] && taken.length > 0 && <ChoiceLine key={at} choice={choice} taken={taken} />;
  });
}

function Relics({ names }: { names: string[] }): ReactNode {
  return (
    <ul className="floor-choice plain-list" aria-label={t('playTab.relics')}>
      {names.map((name, at) => (
        <li key={at} className="pick relic">
          {name}
        </li>
      ))}
    </ul>
  );
}

function Loss({
  floor: { hpLost, turns },
  expected,
}: {
  floor: FloorReview;
  expected?: ExpectedFight;
}): ReactNode {
  if (hpLost === 0 && turns === undefined) return null;
  const [least, most] = expected?.usual ?? [0, Infinity];
  return (
    <span className="hint">
      <span className={hpLost > most ? 'review-cost' : hpLost < least ? 'better' : undefined}>
        {t('review.lost', { hp: hpLost })}
      </span>
      {expected && ` · ${t('review.expected', { hp: expected.hpLost })}`}
    </span>
  );
}

function FloorRow({
  floor,
  expected,
  wanted,
}: {
  floor: FloorReview;
  expected?: ExpectedFight;
  wanted: boolean;
}): ReactNode {
  const [open, setOpen] = useState(wanted);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!wanted) return;
    button.current?.scrollIntoView({ block: 'center' });
    button.current?.focus({ preventScroll: true });
  }, [wanted]);
  const { room, hp, maxHp, deck, relics, found } = floor;
  const Icon = roomIcons[room];
  return (
    <li className={`floor-row ${wanted ? 'wanted' : ''}`}>
      <button ref={button} type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className="floor-number numeric">{floor.floor}</span>
        <Icon className={`room-${room}`} />
        <span className="floor-name">
          <b>{floorName(floor)}</b>
          <Loss floor={floor} expected={expected} />
        </span>
        {hp !== undefined && <span className="hint numeric">{`${hp}/${maxHp}`}</span>}
        <ChevronRight className="floor-open" />
      </button>
      <Choices choices={floor.choices} />
      {found.length > 0 && <Relics names={found} />}
      {open && (
        <div className="floor-details">
          {expected && (
            <p className="hint">
              {t('review.expected.text', {
                least: expected.usual[0],
                most: expected.usual[1],
                chance: percent(expected.winChance),
              })}
            </p>
          )}
          <h3>{t('review.deckOnArrival', { count: deck.reduce((sum, { count }) => sum + count, 0) })}</h3>
          <ul className="floor-choice plain-list">
            {deck.map(({ name, count }) => (
              <li key={name} className="pick">
                {count > 1 ? `${name} ×${count}` : name}
              </li>
            ))}
          </ul>
          <Relics names={relics} />
        </div>
      )}
    </li>
  );
}

interface FloorListProps {
  floors: FloorReview[];
  /** Absent while they are being played. */
  fights?: ExpectedFight[];
  /** The floor to open and scroll to. */
  start?: number;
}

export function FloorList({ floors, fights, start }: FloorListProps): ReactNode {
  const total = (loss: (fight: ExpectedFight) => number): number =>
    (fights ?? []).reduce((sum, fight) => sum + loss(fight), 0);
  const totals = {
    count: fights?.length ?? 0,
    lost: total(({ floor }) => floors[floor - 1]?.hpLost ?? 0),
    expected: total(({ hpLost }) => hpLost),
  };
  return (
    <>
      <div>
        {!fights && (
          <Row>
            <Spinner />
            {t('review.expected.working')}
          </Row>
        )}
        {totals.count > 0 && <p>{t('review.expected.total', totals)}</p>}
        <p className="hint">{t('review.legend')}</p>
      </div>
      <Columns min={360}>
        {[...new Set(floors.map(({ act }) => act))].map((act) => (
          <Section key={act} title={t('review.act', { act })}>
            <ol className="plain-list">
              {floors
                .filter((floor) => floor.act === act)
                .map((floor) => (
                  <FloorRow
                    key={floor.floor}
                    floor={floor}
                    expected={fights?.find((fight) => fight.floor === floor.floor)}
                    wanted={floor.floor === start}
                  />
                ))}
            </ol>
          </Section>
        ))}
      </Columns>
    </>
  );
}
