import type { ReactNode } from 'react';
import { t } from '#shared/text';
import type { Tone } from '../ui';

interface FloorChartProps {
  title: string;
  tone: Tone;
  /** `ceiling` is drawn behind the value, as maximum HP is. A `marked` floor has a dot under it. */
  bars: { floor: number; value: number; ceiling?: number; marked?: boolean }[];
  tall?: boolean;
  format: (value: number) => string;
  selected?: number;
  onSelect: (floor: number) => void;
  /** The pointer is over a floor. */
  onPoint?: (floor: number) => void;
}

/** A bar for each floor. A click goes to that floor's decisions; by keyboard, the stepper does. */
export function FloorChart({
  title,
  tone,
  bars,
  format,
  selected,
  onSelect,
  onPoint,
  tall,
}: FloorChartProps): ReactNode {
  const top = Math.max(...bars.map(({ value, ceiling = 0 }) => Math.max(value, ceiling)), Number.MIN_VALUE);
  const height = (value = 0): { height: string } => ({ height: `${(value / top) * 100}%` });
  const describe = ({ floor, value }: FloorChartProps['bars'][number]): string =>
    t('runs.onFloor', { floor, value: format(value) });
  const shown = bars.find(({ floor }) => floor === selected);

  return (
    <figure className={`floor-chart tone-${tone} ${tall ? 'tall' : ''}`}>
      <figcaption className="row between">
        <strong>{title}</strong>
        <span className="hint">{shown && describe(shown)}</span>
      </figcaption>
      {tall && (
        <span className="floor-scale hint" aria-hidden>
          {format(top)}
        </span>
      )}
      <div className="floor-bars" role="img" aria-label={`${title}. ${bars.map(describe).join('; ')}`}>
        {bars.map((bar) => (
          <div
            key={bar.floor}
            className={`${bar === shown ? 'selected' : ''} ${bar.marked ? 'marked' : ''}`}
            onPointerEnter={() => onPoint?.(bar.floor)}
            title={describe(bar)}
            onClick={() => onSelect(bar.floor)}
          >
            <span className="ceiling" style={height(bar.ceiling)} />
            <span className="value" style={height(bar.value)} />
          </div>
        ))}
      </div>
      <div className="row between hint" aria-hidden>
        <span>{bars[0]?.floor}</span>
        <span>{t('runs.floor')}</span>
        <span>{bars.at(-1)?.floor}</span>
      </div>
    </figure>
  );
}
