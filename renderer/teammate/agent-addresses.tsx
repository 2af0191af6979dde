import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { Button, CodeBlock, openTab, Row, Section, usePanel } from '../ui';

export function AgentAddresses(): ReactNode {
  const game = usePanel((state) => state.teammate.companion?.url);
  const mcp = usePanel((state) => state.connect.url);
  const addresses = [
    [t('teammate.agent.mcp'), mcp ? `${mcp}?seat=teammate` : 'spiremate mcp --seat teammate'],
    [t('teammate.agent.game'), game ?? ''],
  ] as const;
  return (
    <Section title={t('teammate.driver.agent')} icon={Plug} description={t('teammate.agent.hint')}>
      {addresses.map(([label, text]) => (
        <div key={label} className="field">
          <span className="field-label">{label}</span>
          <CodeBlock label={label} text={text} copy />
        </div>
      ))}
      <Row>
        <Button size="small" onClick={() => openTab('connect')}>
          {t('teammate.agent.setUp')}
        </Button>
      </Row>
    </Section>
  );
}
