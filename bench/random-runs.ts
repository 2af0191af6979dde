// Random runs: nothing may crash, hang or break an invariant, and seed and actions must replay.
import { rulebook } from '#engine/game/index';
import { characterIds } from '#engine/game/player';
import { clone, EVENTS, newRun, type Run } from '#engine/game/run/index';
import { fingerprint, playRandomly, replay } from '../testing/random-runs';
import type { Row } from './main';

/** For each character. */
const RUNS = Number(process.env.RUNS ?? 10_000);

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function speed(): Row[] {
  const count = 500;
  const start = (seed: number): Run => newRun({ seed, characters: ['IRONCLAD'] });
  const whole = cpuMs(() => {
    for (let seed = 0; seed < count; seed++) playRandomly(start(seed), 'speed', 'skipFights');
  });
  const run = start(0);
  const cloning = cpuMs(() => {
    for (let made = 0; made < 1_000_000; made++) clone(run);
  });
  return [
    ['CPU time of three acts, with every fight set up and won at once', `${(whole / count).toFixed(1)} ms`],
    ['CPU time of a clone between fights', `${(cloning / 1000).toFixed(2)} µs`],
  ];
}

export default async function randomRuns(): Promise<Row[]> {
  const reached = new Set<string | undefined>();
  const note = (run: Run): boolean => {
    reached.add(run.fight ? run.fight.setting.encounter?.id : run.event);
    return false;
  };
  const rows = characterIds.map((character): Row => {
    const faults: string[] = [];
    let steps = 0;
    for (let seed = 0; seed < RUNS; seed++) {
      const partner = seed % 7 === 0 ? [characterIds[seed % 5]!] : [];
      const settings = {
        seed: `${character} ${seed}`,
        characters: [character, ...partner],
        ascension: seed % 11,
      };
      const help = seed % 2 === 0 ? 'none' : 'refill';
      try {
        const run = newRun(settings);
        const actions = playRandomly(run, settings.seed, help, note);
        steps += actions.length;
        if (fingerprint(replay(newRun(settings), actions, help)) !== fingerprint(run))
          throw new Error('It replays differently.');
      } catch (error) {
        faults.push(`seed ${seed}: ${String(error)}`);
      }
    }
    return [
      `Crashes, hangs, broken invariants and failed replays in ${RUNS} runs: ${character}`,
      `${faults.length} in ${steps} actions${faults.length > 0 ? `; ${faults[0]}` : ''}`,
      'none',
    ];
  });
  const all = [...rulebook.encounters.all.map(({ id }) => id), ...Object.keys(EVENTS)];
  return [
    ...rows,
    ['Encounters and events never reached', all.filter((id) => !reached.has(id)).join(', ') || 'none'],
    ...speed(),
  ];
}
