import type { ReactNode } from 'react';
import { t } from '#shared/text';
import { Orders, Talk } from '../board';
import { Button, call, Callout, Composer, nextSteps, Stack, usePanel } from '../ui';

/** Says so where a model was chosen, but the tactician plays because the model is untested. */
function UnverifiedModel(): ReactNode {
  const model = usePanel(({ models, settings, teammate }) =>
    settings.teammate.driver === 'model' && teammate.driver === 'tactician'
      ? models.inUse.teammate
      : undefined,
  );
  if (!model) return null;
  const test = (
    <Button size="small" onClick={nextSteps.openSettings}>
      {t('talk.testModel')}
    </Button>
  );
  return (
    <Callout tone="warn" actions={test}>
      {t('talk.unverified', { model })}
    </Callout>
  );
}

export function TeamChat(): ReactNode {
  const chat = usePanel((state) => state.teammate.chat);
  return (
    <Stack tight>
      <UnverifiedModel />
      <Talk
        label={t('teammate.chat.title')}
        speaker={t('teammate.chat.from.teammate')}
        messages={chat}
        onPress={(button) => call('teammate.press', button)}
      />
      <Composer
        label={t('teammate.chat.label')}
        placeholder={t('teammate.chat.placeholder')}
        onSend={(text) => call('teammate.say', { text })}
      />
      <Orders seat="teammate" />
    </Stack>
  );
}
