import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Creature, Named, Power } from '#shared/snapshot';
import { t } from '#shared/text';

interface HealthBarProps extends Pick<Creature, 'hp' | 'maxHp'> {
  name: string;
  block?: number;
  /** HP that the enemies' intents would take, drawn as a striped end. */
  threatened?: number;
  friendly?: boolean;
}

export function HealthBar({ name, hp, maxHp, block, threatened = 0, friendly }: HealthBarProps): ReactNode {
  const share = (amount: number): string => `${(100 * Math.min(amount, hp)) / Math.max(maxHp, hp, 1)}%`;
  return (
    <div className="health">
      {Boolean(block) && (
        <span className="health-block" role="img" aria-label={t('board.block', { block: block ?? 0 })}>
          <Shield />
          {block}
        </span>
      )}
      <div
        className={`health-bar ${friendly ? 'friendly' : ''}`}
        role="meter"
        aria-label={t('board.hpOf', { name })}
        aria-valuemin={0}
        aria-valuemax={maxHp}
        aria-valuenow={hp}
      >
        <div className="health-left" style={{ width: share(hp - Math.min(hp, threatened)) }} />
        <div className="health-threatened" style={{ width: share(threatened) }} />
        <span>
          {hp}/{maxHp}
        </span>
      </div>
    </div>
  );
}

export function Chip({ of, kind, figure }: { of: Named; kind: string; figure?: ReactNode }): ReactNode {
  return (
    <li className={`chip chip-${kind}`} title={of.text}>
      {of.name}
      {figure !== undefined && <b>{figure}</b>}
    </li>
  );
}

export function Powers({ powers }: { powers?: readonly Power[] }): ReactNode {
  if (!powers?.length) return null;
  return (
    <ul className="chips plain-list">
      {powers.map((power, index) => (
        <Chip
          key={index}
          of={power}
          kind={power.debuff ? 'debuff' : 'buff'}
          figure={power.shown ?? power.amount}
        />
      ))}
    </ul>
  );
}
