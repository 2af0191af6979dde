import {
  Cpu,
  Crown,
  Eye,
  Flag,
  type LucideIcon,
  Play,
  Save,
  Skull,
  Sword,
  User,
  VenetianMask,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameInfo } from '#shared/contract/games';
import { PRACTICE_ACTS, type SeatView } from '#shared/contract/play';
import type { GameMode } from '#shared/move';
import { t } from '#shared/text';
import { characterName } from '../board';
import { Button, call, Columns, EmptyState, Section, Select, TextField } from '../ui';
import { ActsSelect } from './acts-select';
import { AdviseButton, LeavePractice } from './controls';

const characterIcons: Record<string, LucideIcon> = {
  IRONCLAD: Sword,
  SILENT: VenetianMask,
  THE_SILENT: VenetianMask,
  DEFECT: Cpu,
  REGENT: Crown,
  NECROBINDER: Skull,
  WATCHER: Eye,
};

const RUN_COUNTS = ['1', '2', '3', '5', '10', '20', '50'];
const MOST_ASCENSION = { sts1: 20, sts2: 10 };

interface RunSetupProps {
  game: GameInfo;
  view: SeatView;
}

/** The game is in its menus: continue its saved run, or start one. */
export function RunSetup({ game, view }: RunSetupProps): ReactNode {
  if (view.actions.some(({ kind }) => kind === 'continueRun'))
    return (
      <Section title={t('playTab.savedRun')} icon={Save} description={t('playTab.savedRun.text')}>
        <div className="controls">
          <Button
            className="grow"
            variant="primary"
            icon={Play}
            onClick={() => call('play.start', { continue: true })}
          >
            {t('playTab.continue')}
          </Button>
          <AdviseButton view={view} />
        </div>
      </Section>
    );
  if (game.abilities.includes('startRun')) return <NewRun game={game} view={view} />;
  return (
    <EmptyState
      icon={Flag}
      title={t('playTab.startInGame')}
      text={t('playTab.startInGame.text', { mod: game.modName })}
    >
      <AdviseButton view={view} />
    </EmptyState>
  );
}

function NewRun({ game, view }: RunSetupProps): ReactNode {
  const lobby = view.snapshot?.lobby;
  const characters =
    lobby?.characters ??
    (game.characters ?? []).map((id) => ({ id, name: characterName(id), locked: false }));
  const offeredModes = view.actions.flatMap((action) => (action.kind === 'newRun' ? [action.mode] : []));
  const modes = game.abilities.includes('modes') ? offeredModes : [];
  const mostAscension = lobby?.maxAscension ?? MOST_ASCENSION[view.snapshot?.game ?? 'sts2'];

  const [picked, setPicked] = useState<string>();
  const [ascension, setAscension] = useState('');
  const [mode, setMode] = useState<GameMode>('standard');
  const [seed, setSeed] = useState('');
  const [acts, setActs] = useState(PRACTICE_ACTS);
  const [runs, setRuns] = useState('1');
  const character = picked ?? lobby?.selected ?? characters.find(({ locked }) => !locked)?.id;

  const start = (): Promise<void> =>
    call('play.start', {
      character,
      mode,
      ascension: ascension ? Number(ascension) : undefined,
      seed: seed.trim() || undefined,
      acts: game.practice ? acts : undefined,
      runs: Number(runs),
    });

  return (
    <Section title={t('playTab.newRun')} icon={Flag} actions={game.practice && <LeavePractice />}>
      <div className="characters" role="radiogroup" aria-label={t('playTab.character')}>
        {characters.map(({ id, name, locked }) => {
          const Icon = characterIcons[id] ?? User;
          return (
            <label key={id} data-character={id}>
              <input
                type="radio"
                name="character"
                checked={id === character}
                disabled={locked}
                onChange={() => setPicked(id)}
              />
              <Icon />
              {name}
            </label>
          );
        })}
      </div>
      <Columns min={110}>
        {game.abilities.includes('ascension') && (
          <Select
            label={t('playTab.ascension')}
            value={ascension}
            options={[
              { value: '', label: t('playTab.ascension.game') },
              ...Array.from({ length: mostAscension + 1 }, (_, level) => ({
                value: `${level}`,
                label: `${level}`,
              })),
            ]}
            onChange={setAscension}
          />
        )}
        {game.practice && <ActsSelect acts={acts} onChange={setActs} />}
        {modes.length > 1 && (
          <Select
            label={t('playTab.mode')}
            value={mode}
            options={modes.map((value) => ({ value, label: t(`playTab.mode.${value}`) }))}
            onChange={setMode}
          />
        )}
        {game.abilities.includes('seed') && (
          <TextField
            label={t('playTab.seed')}
            placeholder={t('playTab.seed.random')}
            maxLength={100}
            value={seed}
            onChange={setSeed}
          />
        )}
        <Select
          label={t('playTab.runs')}
          value={runs}
          options={RUN_COUNTS.map((value) => ({ value, label: value }))}
          onChange={setRuns}
        />
      </Columns>
      {!game.practice && <p className="hint">{t('mods.fastMode')}</p>}
      <div className="controls">
        <Button className="grow" variant="primary" icon={Play} onClick={start}>
          {t('playTab.startRun')}
        </Button>
        <AdviseButton view={view} />
      </div>
    </Section>
  );
}
