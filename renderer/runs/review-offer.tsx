import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { Button, openTab, Row, Section, useQuery } from '../ui';

/** For the first screen: shown where the game has run files on this computer. */
export function ReviewOffer(): ReactNode {
  const { value: count } = useQuery('review.count', undefined);
  if (!count) return null;
  return (
    <Section icon={History} title={t('review.offer.title', { count })} description={t('review.offer.text')}>
      <Row>
        <Button onClick={() => openTab('runs')}>{t('review.offer')}</Button>
      </Row>
    </Section>
  );
}
