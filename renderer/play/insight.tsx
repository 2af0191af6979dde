// What the game doesn't show: the enemies' next moves, the draw that matters, and the fights ahead.
import { CircleHelp, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type {
  EnemyMove,
  EnemyOutlook,
  EnemyPreview,
  FightPreview,
  KeyDraw,
  UnknownContent,
} from '#shared/insight';
import { drawText, faringText, laterCostText, oddsText, unknownText } from '#shared/insight-words';
import { t } from '#shared/text';
import { Intents } from '../board/intents';
import { roomIcons } from '../board/map-view';
import { keepTogether } from '../board/option-label';
import { Disclosure } from '../ui';

const TURN_NAMES = ['insight.nextTurn', 'insight.turnAfter'] as const;

function MoveView({
  move: { name, intents, effects },
  odds = 1,
}: {
  move: EnemyMove;
  odds?: number;
}): ReactNode {
  return (
    <li className="enemy-move">
      {odds < 0.995 && <span className="muted numeric">{oddsText(odds)}</span>}
      <span>{name}</span>
      <Intents intents={intents} />
      {Boolean(effects?.length) && <span className="muted">{effects?.join(', ')}</span>}
    </li>
  );
}

export function EnemyForecasts({
  enemies = [],
  turns = 2,
}: {
  enemies?: EnemyOutlook[];
  turns?: number;
}): ReactNode {
  const told = enemies.filter((enemy) => !enemy.confident || enemy.turns.length > 0);
  if (told.length === 0) return null;
  const columns = TURN_NAMES.slice(0, turns);
  return (
    <table className="forecast" aria-label={t('insight.enemies')}>
      <thead>
        <tr>
          <th scope="col">{t('insight.enemy')}</th>
          {columns.map((key) => (
            <th key={key} scope="col">
              {t(key)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {told.map((enemy) => (
          <tr key={enemy.key}>
            <th scope="row">{keepTogether(enemy.name)}</th>
            {enemy.confident ? (
              columns.map((key, turn) => (
                <td key={key}>
                  <ul className="plain-list">
                    {enemy.turns[turn]?.map((move, index) => (
                      <MoveView key={index} move={move} odds={move.odds} />
                    ))}
                  </ul>
                </td>
              ))
            ) : (
              <td colSpan={columns.length} className="muted">
                {t('insight.enemy.noForecast')}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DrawNote({ draw }: { draw?: KeyDraw }): ReactNode {
  if (!draw) return null;
  const { draws, pile, copies } = draw;
  return (
    <p className="insight-note tone-info" title={t('insight.draw.method', { draws, pile, copies })}>
      <Dices />
      {keepTogether(drawText(draw))}
    </p>
  );
}

export function UnknownNote({ unknown = [] }: { unknown?: UnknownContent[] }): ReactNode {
  if (unknown.length === 0) return null;
  return (
    <p className="insight-note tone-warn">
      <CircleHelp />
      {unknownText(unknown)}
    </p>
  );
}

function EnemyDoings({ enemy: { name, count, hp, powers, moves } }: { enemy: EnemyPreview }): ReactNode {
  return (
    <div className="enemy-doings">
      <p>
        <b>{count > 1 ? `${name} ×${count}` : name}</b>{' '}
        <span className="muted">{t('insight.hp', { figure: hp })}</span>
      </p>
      {powers.map((power) => (
        <p key={power.name} className="muted">
          <span className="chip">{power.name}</span> {power.text}
        </p>
      ))}
      <ul className="plain-list">
        {moves.map((move, index) => (
          <MoveView key={index} move={move} />
        ))}
      </ul>
    </div>
  );
}

export function FightsAhead({ fights = [] }: { fights?: FightPreview[] }): ReactNode {
  if (fights.length === 0) return null;
  return (
    <section className="fights-ahead" aria-label={t('insight.ahead')}>
      <p className="hint">{t('insight.ahead')}</p>
      {fights.map((fight) => {
        const Icon = roomIcons[fight.kind];
        const title = (
          <>
            <Icon className={`room-${fight.kind}`} role="img" aria-label={t(`move.room.${fight.kind}`)} />
            <b>{fight.name}</b>
            <span className="faring">{faringText(fight)}</span>
            <span className="later-cost">{laterCostText(fight)}</span>
          </>
        );
        return (
          <Disclosure key={fight.name} title={title} defaultOpen={fight.next && fight.kind === 'boss'}>
            {fight.enemies.map((enemy) => (
              <EnemyDoings key={enemy.name} enemy={enemy} />
            ))}
          </Disclosure>
        );
      })}
    </section>
  );
}
