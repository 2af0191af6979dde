import { FlaskConical, History, UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { Button, call, EmptyState, NoticeView, Row, usePanel } from '../ui';

export function Invitation(): ReactNode {
  const { phase, notice, practice, files } = usePanel((state) => state.teammate);
  const connected = usePanel((state) => state.games.connected);
  const noGame = files !== undefined && !files.executable && !connected;

  if (phase === 'lost') {
    return (
      <NoticeView
        notice={notice}
        tone="warn"
        actions={
          <>
            <Button variant="primary" icon={UserPlus} onClick={() => call('teammate.retry')}>
              {t('teammate.bringBack')}
            </Button>
            <Button onClick={() => call('teammate.dismiss')}>{t('teammate.dismiss')}</Button>
          </>
        }
      />
    );
  }
  const invite = (
    <Button
      variant={noGame ? 'ghost' : 'primary'}
      size={noGame ? 'normal' : 'large'}
      icon={UserPlus}
      onClick={() => call('teammate.invite')}
    >
      {t('teammate.invite')}
    </Button>
  );
  const tryPractice = !connected && (
    <Button
      variant={noGame ? 'primary' : 'ghost'}
      size={noGame ? 'large' : 'normal'}
      icon={FlaskConical}
      onClick={() => call('teammate.invite', { practice: true })}
    >
      {t('teammate.tryPractice')}
    </Button>
  );
  return (
    <>
      <NoticeView notice={notice} tone="info" />
      <div className="teammate-invitation">
        <EmptyState
          icon={Users}
          title={t('teammate.intro.title')}
          text={t(
            practice ? 'teammate.intro.practice' : noGame ? 'teammate.intro.noGame' : 'teammate.intro.text',
          )}
        >
          {noGame ? tryPractice : invite}
          {files?.[practice ? 'practice' : 'real'].save && (
            <Button size="large" icon={History} onClick={() => call('teammate.continue')}>
              {t('teammate.continue')}
            </Button>
          )}
        </EmptyState>
        <Row justify="center">
          {noGame ? invite : tryPractice}
          {!connected && files?.practice.save && (
            <Button
              variant="ghost"
              icon={History}
              onClick={() => call('teammate.continue', { practice: true })}
            >
              {t('teammate.continuePractice')}
            </Button>
          )}
        </Row>
      </div>
    </>
  );
}
