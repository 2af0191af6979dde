import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { partition, sumBy } from 'es-toolkit';
import type { Effort } from '#shared/decision';
import { type CharacterId, characterIds } from '#engine/game/player';
import { titled } from '#engine/game/names';
import { judgeChoices } from '#engine/review/review-file';
import { readRunFile } from '#engine/review/run-file';
import { Workers } from '../scripts/train/workers';
import type { Row } from './main';
import { hasRealRuns, readRealRuns } from './real-runs';
import { practiceRun, type PracticeResult } from './strength-practice';
import type { StrengthResult, StrengthTask } from './strength-worker';

const root = resolve(import.meta.dirname, '..');
// Without `--` before it, npm keeps the flag and hands it on in the environment.
const isFull = process.argv.includes('--full') || process.env.npm_config_full === 'true';
const effort: Effort = isFull ? 'normal' : 'quick';
const seeds = Number(process.env.RUNS ?? (isFull ? 100 : 50));
const practiceSeeds = Math.ceil(seeds * 0.2);

interface Party {
  characters: CharacterId[];
  ascension: number;
  effort: Effort;
  target?: string;
}

const PARTIES: Party[] = [
  ...characterIds.map((id) => ({
    characters: [id],
    ascension: 0,
    effort,
    target: id === 'IRONCLAD' ? '90%' : '75%',
  })),
  { characters: ['IRONCLAD'], ascension: 10, effort, target: '28%' },
  // A pair takes many times as long.
  { characters: ['IRONCLAD', 'SILENT'], ascension: 0, effort: 'quick', target: '90%' },
];

/** With Wilson's 95% interval. */
function share(count: number, total: number): string {
  const z = 1.96;
  const centre = count + z ** 2 / 2;
  const reach = z * Math.sqrt((count * (total - count)) / total + z ** 2 / 4);
  const [low, high] = [centre - reach, centre + reach].map((end) =>
    Math.round((100 * end) / (total + z ** 2)),
  );
  return `${count} of ${total}: ${Math.round((100 * count) / total)}% (${low} to ${high})`;
}

/** The full form keeps its results, for as long as the engine stays the same. */
class Results {
  private readonly known = new Map<string, unknown>();
  private readonly file: string | undefined;

  constructor() {
    if (!isFull) return;
    const hash = createHash('sha256');
    for (const name of readdirSync(join(root, 'engine'), { recursive: true, encoding: 'utf8' }).sort())
      if (/(?<!\.test)\.(?:ts|json)$/.test(name)) hash.update(readFileSync(join(root, 'engine', name)));
    mkdirSync(join(root, '.training'), { recursive: true });
    this.file = join(root, '.training', `strength-${hash.digest('hex').slice(0, 12)}.jsonl`);
    const lines = existsSync(this.file) ? readFileSync(this.file, 'utf8').split('\n').slice(0, -1) : [];
    for (const line of lines) this.known.set(...(JSON.parse(line) as [string, unknown]));
  }

  get(task: unknown): unknown {
    return this.known.get(JSON.stringify(task));
  }

  keep(task: unknown, result: unknown): void {
    this.known.set(JSON.stringify(task), result);
    if (this.file) appendFileSync(this.file, `${JSON.stringify([JSON.stringify(task), result])}\n`);
  }
}

async function winRows(results: Results): Promise<Row[]> {
  const tasks = Array.from({ length: seeds }, (_, at) =>
    PARTIES.map(({ characters, ascension, effort }): StrengthTask => ({
      seed: `BENCH${at}`,
      characters,
      ascension,
      effort,
    })),
  );
  const open = tasks.flat().filter((task) => !results.get(task));
  const workers = await Workers.start<StrengthTask, StrengthResult>(join(root, 'bench/strength-worker.ts'));
  const timed = async (runs: StrengthTask[], measure: string, target?: string): Promise<Row[]> => {
    if (runs.length === 0) return [];
    const start = process.cpuUsage();
    await workers.run(runs, (result, at) => results.keep(runs[at], result));
    const { user, system } = process.cpuUsage(start);
    return [[measure, `${((user + system) / 1e6 / runs.length).toFixed(2)} s`, target]];
  };
  const [solo, pairs] = partition(open, ({ characters }) => characters.length === 1);
  const times = [
    ...(await timed(solo, 'CPU for a solo run', isFull ? '20 s' : '1 s')),
    ...(await timed(pairs, 'CPU for a run of two')),
  ];
  await workers.close();
  const rows = PARTIES.map(({ characters, ascension, effort, target }, at): Row => {
    const runs = tasks.map((ofSeed) => results.get(ofSeed[at]) as StrengthResult);
    const deaths = [1, 2, 3].map((act) => sumBy(runs, (run) => Number(!run.won && run.act === act)));
    return [
      `Wins: ${characters.map((id) => titled(id)).join(' and ')}, ascension ${ascension}, ${effort} effort`,
      `${share(
        sumBy(runs, ({ won }) => Number(won)),
        seeds,
      )}; deaths by act ${deaths.join(', ')}`,
      target,
    ];
  });
  return [...rows, ...times];
}

async function practiceRows(results: Results): Promise<Row[]> {
  const [own, random]: [PracticeResult[], PracticeResult[]] = [[], []];
  for (let at = 0; at < practiceSeeds; at++)
    for (const atRandom of [false, true]) {
      const task = [`BENCH${at}`, characterIds[at % characterIds.length]!, atRandom] as const;
      if (!results.get(task)) results.keep(task, await practiceRun(...task));
      (atRandom ? random : own).push(results.get(task) as PracticeResult);
    }
  const wins = (runs: PracticeResult[]): number => sumBy(runs, ({ won }) => Number(won));
  const aFloor = (asked: 'askedInFights' | 'askedOutside'): string =>
    (sumBy(own, (run) => run[asked]) / sumBy(own, ({ floors }) => floors)).toFixed(2);
  const points = (total: number): string => ((100 * total) / practiceSeeds).toFixed(1);
  return [
    ['Wins through the practice game, all characters, quick effort', share(wins(own), practiceSeeds)],
    ['The same, picking at random among the close Options', share(wins(random), practiceSeeds)],
    [
      'Points of wins that this loses: counted; by the tactician’s estimates',
      `${points(wins(own) - wins(random))}; ${points(sumBy(random, ({ givenUp }) => givenUp))}`,
      '10 at most',
    ],
    [
      'Close calls a floor: in fights; outside them',
      `${aFloor('askedInFights')}; ${aFloor('askedOutside')}`,
      '1 in all',
    ],
  ];
}

function agreementRows(): Row[] {
  if (!hasRealRuns) return [];
  const choices = readRealRuns()
    .map(readRunFile)
    .filter(({ outcome, players, mode }) => outcome === 'victory' && players.length === 1 && !mode)
    .flatMap((run) => judgeChoices(run, 0))
    .filter(({ kind, favourite }) => kind === 'card' && favourite !== undefined);
  const count = (test: (choice: (typeof choices)[number]) => boolean): string =>
    share(choices.filter(test).length, choices.length);
  return [
    [
      'Same choice as the player, at card rewards of won solo runs',
      count(({ taken, favourite }) => taken === favourite),
      '42%',
    ],
    ['Of those rewards, the tactician skips', count(({ favourite }) => favourite === null)],
    ['Of those rewards, the players skip', count(({ taken }) => taken === null)],
  ];
}

export default async function strength(): Promise<Row[]> {
  const results = new Results();
  return [...(await winRows(results)), ...agreementRows(), ...(await practiceRows(results))];
}
