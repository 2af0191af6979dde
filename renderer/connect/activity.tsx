import { Bot, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AgentView } from '#shared/contract/connect';
import { t } from '#shared/text';
import { Badge, call, formatCompact, formatTime, IconButton, Row, Section, Tile, usePanel } from '../ui';

const TONES = { watching: 'neutral', driving: 'good', paused: 'warn' } as const;

/** Who is connected, and what they did. */
export function Activity(): ReactNode {
  const agents = usePanel((state) => state.connect.agents);
  const calls = usePanel((state) => state.connect.calls);
  return (
    <Section
      title={t('connect.activity')}
      icon={Bot}
      description={agents.length === 0 && t('connect.nobody')}
    >
      {agents.map((agent) => (
        <AgentTile key={agent.id} agent={agent} />
      ))}
      {calls.length > 0 && (
        <ol className="connect-calls" tabIndex={0} aria-label={t('connect.calls')}>
          {calls.map(({ id, at, agent, tool, text, failed }) => (
            <li key={id} title={agent}>
              <time className="muted">{formatTime(at)}</time>
              <span className="mono">{tool}</span>
              <span className="connect-call-text">
                {failed && <Badge tone="bad">{t('connect.failed')}</Badge>} {text}
              </span>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}

function AgentTile({
  agent: { id, name, seat, transport, status, calls, tokens },
}: {
  agent: AgentView;
}): ReactNode {
  return (
    <Tile>
      <Row>
        <div className="grow">
          <Row>
            <strong className="truncate">{name}</strong>
            <Badge tone={TONES[status]}>{t(`connect.status.${status}`)}</Badge>
          </Row>
          <p className="hint">
            {[
              t(`connect.seat.${seat}`),
              transport === 'http' ? 'HTTP' : 'stdio',
              t('connect.cost', { count: calls, tokens: formatCompact(tokens) }),
            ].join(' · ')}
          </p>
        </div>
        {status !== 'watching' && (
          <IconButton
            icon={status === 'paused' ? Play : Pause}
            label={t(status === 'paused' ? 'connect.resume' : 'connect.pause')}
            onClick={() => call('connect.pause', { id, paused: status !== 'paused' })}
          />
        )}
      </Row>
    </Tile>
  );
}
