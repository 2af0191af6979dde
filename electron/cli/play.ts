import type { Activity, AutoplaySetup } from '#shared/contract/play';
import type { Effort } from '#shared/decision';
import type { DecisionRecord } from '#shared/journal';
import { noticeText, Problem, toNotice } from '#shared/notice';
import type { RunEnding } from '#shared/snapshot';
import { t } from '#shared/text';
import { addUsage, noUsage, totalTokens } from '#shared/usage';
import { atEffort, inlinePlanner } from '../play/planner';
import { checkSetup } from '../play/drivers/start-run';
import { Seat } from '../play/seat';
import type { Core } from '../core/feature';
import type { Game } from '../mods/game';
import { createGames, type Games } from '../mods/service';
import type { Host } from '../platform/host';
import type { Model } from '../models/model';
import { RunStore } from '../runs/run-store';
import { type ModelFlags, namedModel, openModels } from './model-flags';
import { asUsage, EXIT, oneLine, progress, UsageError, usageError } from './usage';
import { startPractice } from '../practice/load';

export interface PlayFlags extends ModelFlags, AutoplaySetup {
  game: string;
  /** False for `--no-model`. */
  model?: string | false;
  effort?: Effort;
  maxMoves?: number;
  json?: boolean;
}

interface Report {
  outcome: 'victory' | 'defeat' | 'stopped';
  reason: string;
  floor: number | null;
  moves: number;
  refused: number;
  requests: number;
  tokens: number | null;
  /** With `--runs`: each run that ended. */
  runs?: { outcome: RunEnding; floor: number | null }[];
}

interface CommandEnd extends Pick<Report, 'outcome' | 'reason'> {
  exitCode: number;
}

async function connect(games: Games, core: Core, { game, seed }: PlayFlags): Promise<Game> {
  if (game === 'practice') return games.startPractice(seed);
  if (game !== 'auto') return games.connect(game);
  await games.look();
  const connected = games.current();
  if (connected) return connected;
  const { found, notices } = core.panel.state.games;
  if (found.length > 1)
    throw usageError('cli.severalGames', { games: found.map(({ url }) => url).join(', ') });
  throw new Problem(notices[0] ?? { message: { key: 'play.noGame' } });
}

function describe({ floor, hp, options, choice, chooser, reason }: DecisionRecord): string {
  const line = t('cli.decision', { floor: floor ?? '?', hp: hp ?? '?', label: options[choice - 1] ?? '' });
  return chooser === 'tactician' || !reason ? line : `${line} (${reason})`;
}

function endingOf(activity: Activity): CommandEnd {
  if (activity.kind === 'finished') {
    const outcome = activity.outcome === 'ended' ? 'stopped' : activity.outcome;
    return { outcome, reason: t(`cli.${activity.outcome}`), exitCode: EXIT.finished };
  }
  const notice = activity.kind === 'paused' ? activity.notice : undefined;
  const exitCode = notice?.message.key === 'cli.maxMoves' ? EXIT.finished : EXIT.stopped;
  return { outcome: 'stopped', reason: notice ? noticeText(notice) : t('cli.interrupted'), exitCode };
}

/** Plays until the run ends or the window would have paused, counting into `report`. */
async function playRun(
  core: Core,
  game: Game,
  model: Model | undefined,
  flags: PlayFlags,
  report: Report,
): Promise<CommandEnd> {
  const { character, ascension, mode, seed, acts, runs, maxMoves = Infinity } = flags;
  const setup = { character, ascension, mode, seed, acts, runs, continue: flags.continue };
  asUsage(() => checkSetup(game, setup));
  if ((runs ?? 1) > 1 && !game.info.abilities.includes('leaveGameOver'))
    throw usageError('cli.oneRunOnly', { mod: game.info.modName });
  let usage = noUsage;
  const seat = new Seat(game, {
    name: 'player',
    owner: 'spiremate play',
    planner: atEffort(inlinePlanner, flags.effort),
    journals: new RunStore(core),
    model: () => model,
    settings: () => ({ ...core.settings.get().play, leaveFights: false }),
    stopWhenStuck: true,
    onFault: (error) => core.log.error('Play stopped', error),
    onUsage(spent) {
      usage = addUsage(usage, spent);
      report.requests = usage.requests;
      report.tokens = usage.unreported > 0 ? null : totalTokens(usage);
    },
  });
  seat.link.on('board', ({ snapshot }) => (report.floor = snapshot.run?.floor ?? report.floor));
  seat.link.on('board', ({ snapshot: { outcome } }) => {
    const { number = 0, started } = seat.state.series ?? {};
    if (!outcome || !started || !report.runs || report.runs.length >= number) return;
    report.runs.push({ outcome, floor: report.floor });
    progress(t('cli.runOfSeries', { number, runs: runs ?? 1, ending: t(`cli.${outcome}`) }));
  });
  seat.link.on('sent', (_move, { status }) => {
    if (status === 'refused') report.refused++;
    if (++report.moves >= maxMoves)
      seat.pause({ message: { key: 'cli.maxMoves', params: { count: maxMoves } } });
  });
  seat.on('decision', (record) => record.chooser !== 'routine' && progress(describe(record)));
  const interrupt = (): void => seat.pause();
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    progress(
      model
        ? t('cli.playingWith', { game: game.info.url, model: model.name })
        : t('cli.playingAlone', { game: game.info.url }),
    );
    return endingOf(await seat.start(setup));
  } finally {
    await seat.close();
  }
}

export async function play(host: Host, flags: PlayFlags): Promise<number> {
  if (flags.baseUrl !== undefined && !flags.model) throw usageError('cli.needsModel');
  if (flags.continue && (flags.game === 'practice' || flags.seed !== undefined))
    throw usageError('cli.cannotContinue');
  const { core, models } = openModels(host, flags);
  const model =
    flags.model === undefined
      ? models.forRole('play')
      : flags.model === false
        ? undefined
        : namedModel(models, flags.model, flags);
  const games = createGames(core, { startPractice });
  const report: Report = {
    outcome: 'stopped',
    reason: '',
    floor: null,
    moves: 0,
    refused: 0,
    requests: 0,
    tokens: 0,
    runs: flags.runs === undefined ? undefined : [],
  };
  let ending: CommandEnd;
  try {
    ending = await playRun(core, await connect(games, core, flags), model, flags, report);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    ending = endingOf({ kind: 'paused', notice: toNotice(error) });
  } finally {
    await games.close();
    core.panel.flush();
  }
  Object.assign(report, { outcome: ending.outcome, reason: core.redactor.redact(ending.reason) });
  const { reason, floor, moves, requests, tokens } = report;
  if (ending.exitCode !== EXIT.finished && flags.json) progress(reason);
  const totals = t('cli.totals', { floor: floor ?? '?', moves, requests, tokens: tokens ?? '?' });
  console.log(flags.json ? JSON.stringify(report) : `${oneLine(reason)}\n${totals}`);
  return ending.exitCode;
}
