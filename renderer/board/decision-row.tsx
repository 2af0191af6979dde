import { Bot, Calculator, ChevronRight, Dot, LifeBuoy, type LucideIcon, Sparkles, User } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Decider, DecisionRecord, PlayedMove } from '#shared/journal';
import { t } from '#shared/text';
import { totalTokens } from '#shared/usage';
import { Badge, formatDuration, formatNumber, useLanguage } from '../ui';
import { OptionLabel } from './option-label';

const chooserIcons: Record<Decider, LucideIcon> = {
  routine: Dot,
  tactician: Calculator,
  model: Sparkles,
  fallback: LifeBuoy,
  agent: Bot,
  player: User,
};

interface DecisionRowProps {
  record: DecisionRecord;
  open: boolean;
  onClick: (record: DecisionRecord) => void;
}

export const DecisionRow = memo(function DecisionRow({ record, open, onClick }: DecisionRowProps): ReactNode {
  useLanguage();
  const { chooser, options, choice, reason, usage, floor, moves } = record;
  const Icon = chooserIcons[chooser];
  const facts = [
    chooser === 'model' && record.model ? record.model : t(`board.chooser.${chooser}`),
    floor !== undefined && t('board.floor', { floor }),
    options.length > 1 && t('board.options', { count: options.length }),
    usage && formatDuration(record.ms),
    usage && usage.unreported === 0 && t('board.tokens', { tokens: formatNumber(totalTokens(usage)) }),
  ];
  return (
    <article className={`decision by-${chooser}`}>
      <button type="button" aria-expanded={open} onClick={() => onClick(record)}>
        <span className="decision-mark">
          <Icon />
        </span>
        <span className="decision-text">
          <OptionLabel option={{ label: options[choice - 1] ?? moves[0]?.label ?? '', ...record.chosen }} />
          {reason && <span className="decision-reason">{reason}</span>}
          {record.advice && (
            <span className="decision-reason">
              {record.advice.followed
                ? t('board.adviceFollowed')
                : t('board.advised', { label: record.advice.label })}
            </span>
          )}
          {(chooser !== 'routine' || open) && (
            <span className="decision-facts">{facts.filter(Boolean).join(' · ')}</span>
          )}
        </span>
        <ChevronRight />
      </button>
      {open && <DecisionDetails record={record} />}
    </article>
  );
});

function DecisionDetails({
  record: { options, choice, thinking, moves },
}: {
  record: DecisionRecord;
}): ReactNode {
  return (
    <div className="decision-details">
      <h3>{t('board.alternatives')}</h3>
      <ol>
        {options.map((label, index) => (
          <li key={index} aria-current={index + 1 === choice}>
            {label}
          </li>
        ))}
      </ol>
      {moves.length > 0 && <h3>{t('board.played')}</h3>}
      <ol>
        {moves.map((move, index) => (
          <MoveLine key={index} move={move} />
        ))}
      </ol>
      {thinking && (
        <>
          <h3>{t('board.thoughts')}</h3>
          <p className="thoughts">{thinking}</p>
        </>
      )}
    </div>
  );
}

function MoveLine({ move: { label, status, predicted, actual } }: { move: PlayedMove }): ReactNode {
  const figures = ({ hp, block, enemyHp }: NonNullable<PlayedMove['actual']>): string =>
    t('board.figures', { hp, block, enemies: enemyHp.join('/') });
  return (
    <li>
      {label} {status !== 'done' && <Badge tone="warn">{t(`board.move.${status}`)}</Badge>}
      {predicted && actual && (
        <p className="decision-facts">
          {t('board.missed', { predicted: figures(predicted), actual: figures(actual) })}
        </p>
      )}
    </li>
  );
}
