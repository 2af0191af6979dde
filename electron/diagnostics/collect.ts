import { arch, release, type } from 'node:os';
import type { DiagnosticsPreview } from '#shared/contract/diagnostics';
import type { PanelState } from '#shared/contract/index';
import type { SeatView } from '#shared/contract/play';
import type { DecisionRecord } from '#shared/journal';
import { type Notice, noticeText } from '#shared/notice';
import type { Settings } from '#shared/settings';
import { totalTokens } from '#shared/usage';
import type { Seats } from '../play/seats';
import type { Core } from '../core/feature';
import { VERSION } from '../platform/version';
import { noticeFacts, withoutFreeText } from '../core/free-text';
import { redactedJson } from '../core/redactor';
import { modReports } from './mod-reports';

const LOG_LINES = 400;
const REPORT_LINES = 5;
const DECISIONS = 100;

/** A model's words may quote the chat, and so may the standing notes that it is given. */
function withoutTalk(record: DecisionRecord): DecisionRecord {
  const { at, options, chooser, reason, moves } = record;
  const ours = chooser === 'tactician' || chooser === 'fallback';
  return { ...withoutFreeText(record), at, options, chooser, moves, ...(ours && { reason }) };
}

function settingsToShare(settings: Settings, withChat: boolean): Settings {
  const { notes } = settings.play;
  return withChat
    ? settings
    : { ...settings, play: { ...settings.play, notes: `(${notes.length} characters)` } };
}

function seatStatus({ driver, activity, snapshot, orders, model, runId, usage }: SeatView): object {
  return {
    driver,
    activity,
    screen: snapshot?.screen,
    floor: snapshot?.run?.floor,
    orders,
    model,
    runId,
    usage,
  };
}

function status({ games, play, models, teammate, connect, mods, notices }: PanelState): object {
  const { chat: _chat, ...launcher } = teammate;
  const { keys, ...modelStatus } = models;
  return {
    notices,
    games,
    mods,
    seats: {
      player: play.player && seatStatus(play.player),
      teammate: play.teammate && seatStatus(play.teammate),
    },
    launcher,
    models: { ...modelStatus, keysIn: Object.values(keys).map(({ place }) => place) },
    connect: { url: connect.url, notice: connect.notice, agents: connect.agents },
  };
}

function failedTests({ models, settings }: PanelState, worded: (notice: Notice) => string): string[] {
  return settings.models.models.flatMap(({ id, model }) =>
    Object.entries(models.tests[id] ?? {}).flatMap(([check, result]) =>
      result.status === 'failed' ? [`Test of ${model} failed at ${check}: ${worded(result.notice)}`] : [],
    ),
  );
}

function shortReport(state: PanelState, log: string[], worded: (notice: Notice) => string): string {
  const { games, play, models, teammate, notices } = state;
  const game = games.connected;
  const seats = [play.player ?? [], play.teammate ?? []]
    .flat()
    .map(({ seat: name, driver, activity, snapshot, usage }) => {
      const notice = 'notice' in activity && activity.notice ? `: ${worded(activity.notice)}` : '';
      const place = `${snapshot?.screen ?? 'no screen'}, floor ${snapshot?.run?.floor ?? '-'}`;
      return `Seat ${name}: ${place}, ${usage.requests} requests, ${totalTokens(usage)} tokens, ${driver}, ${activity.kind}${notice}`;
    });
  return [
    `Spiremate ${VERSION}, ${process.versions.electron ? `Electron ${process.versions.electron}` : `Node ${process.version}`}, ${type()} ${release()} ${arch()}`,
    game
      ? `Game ${game.gameVersion ?? '?'}, ${game.modName} ${game.modVersion ?? '?'}, ${game.url}${game.practice ? ' (practice)' : ''}`
      : 'No game connected',
    `Models: ${
      Object.entries(models.inUse)
        .map((use) => use.join(' '))
        .join(', ') || 'none'
    }`,
    ...failedTests(state, worded),
    ...seats,
    `Teammate: ${teammate.phase}`,
    ...[...notices, ...games.notices].map((notice) => `Notice: ${worded(notice)}`),
    ...log
      .filter((line) => line.includes('[error]'))
      .slice(-REPORT_LINES)
      .map((line) => line.slice(0, 300)),
  ].join('\n');
}

/** Everything that an export holds, redacted. */
export async function collectDiagnostics(
  core: Core,
  seats: Seats,
  withChat: boolean,
): Promise<DiagnosticsPreview> {
  const redactor = { redact: (text: string): string => core.redactor.redact(text, { keepTalk: withChat }) };
  const { state } = core.panel;
  const latest = (['player', 'teammate'] as const).flatMap((name) => seats.latest(name) ?? []);
  const mods = await modReports(
    latest.map((seat) => ({ seat: seat.options.name, game: seat.game })),
    withChat,
  );
  const json = (value: unknown): string => redactedJson(redactor, value, 2);
  const lines = (values: unknown[]): string =>
    values.map((value) => `${redactedJson(redactor, value)}\n`).join('');
  // A key may have been entered after a line that holds it was written.
  const log = core.log.entries().slice(-LOG_LINES).map(redactor.redact);
  const report = redactor.redact(shortReport(state, log, withChat ? noticeText : noticeFacts));
  const files = {
    'report.txt': report,
    'status.json': json(withChat ? status(state) : withoutFreeText(status(state))),
    'settings.json': json(settingsToShare(core.settings.get(), withChat)),
    'mod.jsonl': lines(mods),
    'log.txt': log.join('\n'),
    'decisions.jsonl': lines(
      latest.flatMap((seat) =>
        (seat.journal?.records ?? [])
          .slice(-DECISIONS)
          .map((record) => ({ seat: seat.options.name, ...(withChat ? record : withoutTalk(record)) })),
      ),
    ),
    'missed-predictions.jsonl': lines(
      latest.flatMap((seat) => seat.evidence.missed.map((miss) => ({ seat: seat.options.name, ...miss }))),
    ),
    'states.jsonl': lines(
      latest.flatMap((seat) => seat.evidence.states.map((raw) => ({ seat: seat.options.name, state: raw }))),
    ),
    'error-texts.txt': withChat ? core.log.errorTexts().map(redactor.redact).join('\n') : '',
    'chat.json': withChat ? json({ advisor: state.chat, team: state.teammate.chat, steer: state.steer }) : '',
  };
  return { report, files: Object.entries(files).flatMap(([name, text]) => (text ? [{ name, text }] : [])) };
}
