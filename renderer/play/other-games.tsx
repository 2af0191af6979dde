import { type ReactNode, useState } from 'react';
import { t } from '#shared/text';
import { Button, call, Callout, usePanel } from '../ui';

/** Lets the player choose when several games answer. */
export function OtherGames(): ReactNode {
  const { connected, found } = usePanel((state) => state.games);
  const [dismissed, setDismissed] = useState<string>();
  const others = found.filter(({ url }) => url !== connected?.url);
  const offer = others.map(({ url }) => url).join();
  if (others.length === 0 || (connected && dismissed === offer)) return null;
  return (
    <Callout
      onDismiss={connected && (() => setDismissed(offer))}
      actions={others.map(({ url, modName, practice }) => (
        <Button key={url} size="small" onClick={() => call('games.connect', { url })}>
          {t('playTab.connectTo', {
            mod: practice ? t('window.practiceGame') : modName,
            address: url.replace(/^\w+:\/\//, ''),
          })}
        </Button>
      ))}
    >
      {t(connected ? 'playTab.otherGames' : 'games.choose')}
    </Callout>
  );
}
