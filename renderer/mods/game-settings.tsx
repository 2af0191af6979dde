import { Gamepad2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameInfo } from '#shared/contract/games';
import { noticeText } from '#shared/notice';
import { t } from '#shared/text';
import {
  Badge,
  Button,
  call,
  Disclosure,
  Row,
  Section,
  Stack,
  TextField,
  Tile,
  useAction,
  usePanel,
} from '../ui';
import './mods.css';
import { RelaySetup } from './relay-setup';

const EXPLAINED = [
  'quietReads',
  'deck',
  'continueRun',
  'ascension',
  'seed',
  'leaveGameOver',
  'invite',
  'screenshot',
] as const;

/** The Settings section on reaching the game. */
export function GameSettings(): ReactNode {
  const { connected, found } = usePanel((state) => state.games);
  const others = found.filter(({ url }) => url !== connected?.url);
  return (
    <Section id="game" title={t('mods.title')} icon={Gamepad2} description={t('mods.description')}>
      {connected && !connected.practice && <GameTile game={connected} connected />}
      {others.map((game) => (
        <GameTile key={game.url} game={game} />
      ))}
      <p className="hint">{t('mods.fastMode')}</p>
      <AddressForm />
      <Disclosure title={t('mods.relay.title')}>
        <RelaySetup />
      </Disclosure>
    </Section>
  );
}

function GameTile({ game, connected }: { game: GameInfo; connected?: boolean }): ReactNode {
  const lacking = EXPLAINED.filter((ability) => !game.abilities.includes(ability));
  return (
    <Tile>
      <Stack tight>
        <Row justify="between">
          <strong>
            {game.modName} {game.modVersion}
          </strong>
          {connected ? (
            <Badge tone="good">{t('mods.connected')}</Badge>
          ) : (
            <Button size="small" onClick={() => call('games.connect', { url: game.url })}>
              {t('mods.connect')}
            </Button>
          )}
        </Row>
        <span className="hint mono">{game.url}</span>
        {connected && (
          <ul className="mods-limits hint" aria-label={t('mods.limits')}>
            {lacking.map((ability) => (
              <li key={ability}>{t(`mods.lacks.${ability}`)}</li>
            ))}
          </ul>
        )}
      </Stack>
    </Tile>
  );
}

function AddressForm(): ReactNode {
  const saved = usePanel((state) => state.settings.games.address);
  const [draft, setDraft] = useState<string>();
  const { run, busy, notice, clear } = useAction();

  async function connect(): Promise<void> {
    if (await run(() => call('games.connect', { url: draft ?? saved }))) setDraft(undefined);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void connect();
      }}
    >
      <TextField
        label={t('mods.address')}
        hint={t('mods.addressHint')}
        placeholder="127.0.0.1:15526"
        value={draft ?? saved}
        onChange={(text) => {
          setDraft(text);
          clear();
        }}
        error={notice && noticeText(notice)}
        after={
          <Button type="submit" busy={busy}>
            {t('mods.connect')}
          </Button>
        }
      />
    </form>
  );
}
