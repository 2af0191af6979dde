import type { AutoplaySetup, RunSetup } from '#shared/contract/play';
import type { Snapshot } from '#shared/snapshot';

/** Runs in a row. It outlasts a pause. */
export interface RunSeries {
  setup: AutoplaySetup;
  /** Of the present run, from 1. */
  number: number;
  /** That run follows one that has just ended. */
  again?: boolean;
  /** That run is under way, and leaving it for the menus ends the series. */
  started?: boolean;
}

/** A new run like the one on screen. */
export function setupLike({ run }: Snapshot, canSetAscension: boolean): RunSetup {
  return {
    character: run?.character,
    mode: run?.mode,
    ascension: canSetAscension ? run?.ascension : undefined,
  };
}

/** Later runs add their number to a seed, so that they differ and can still be repeated. */
export function presentSetup({ setup, number }: RunSeries): RunSetup {
  return number === 1 ? setup : { ...setup, continue: false, seed: setup.seed && `${setup.seed}${number}` };
}

/** Nothing after the last run. */
export function nextOf({ setup, number }: RunSeries): RunSeries | undefined {
  return number < (setup.runs ?? 1) ? { setup, number: number + 1, again: true } : undefined;
}
