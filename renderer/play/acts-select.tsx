import type { ReactNode } from 'react';
import { PRACTICE_ACTS } from '#shared/contract/play';
import { t } from '#shared/text';
import { Select } from '../ui';

/** The length of a practice run. */
export function ActsSelect({
  acts,
  onChange,
}: {
  acts: number;
  onChange: (acts: number) => void;
}): ReactNode {
  return (
    <Select
      label={t('practice.length')}
      value={`${acts}`}
      options={Array.from({ length: PRACTICE_ACTS }, (_, below) => ({
        value: `${below + 1}`,
        label: t('arena.acts', { count: below + 1 }),
      }))}
      onChange={(value) => onChange(Number(value))}
    />
  );
}
