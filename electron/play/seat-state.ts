import type { Activity, Advice, DriverKind } from '#shared/contract/play';
import type { Decision } from '#shared/decision';
import type { Notice } from '#shared/notice';
import type { Order } from '#shared/orders';
import type { RunEnding } from '#shared/snapshot';
import type { SeatNotes } from '../runs/seat-notes';
import type { RunSeries } from './drivers/run-series';
import type { LiveBoard } from './game-link';

/** What is recommended for one board. */
export interface ShownAdvice {
  board: LiveBoard;
  decision: Decision;
  advice: Advice;
}

export type Control =
  /** The player plays. With an outcome, autoplay has just brought the run to its end. */
  | { mode: 'manual'; outcome?: RunEnding }
  | { mode: 'driven'; driver: DriverKind; activity: Activity; advice?: ShownAdvice }
  /** Resume goes on with the same driver. `gameLost` is a stop because reads failed. */
  | { mode: 'paused'; driver: DriverKind; notice?: Notice; gameLost?: boolean };

/** All that a seat decides. Only `nextState` changes it. */
export interface SeatState {
  control: Control;
  /** It outlasts the agent's connection, and the player's own use of the seat meanwhile. */
  agentsPaused: boolean;
  runId?: string;
  series?: RunSeries;
  /** Replaced whenever they change. */
  orders: Order[];
}

export type SeatEvent =
  | { type: 'take'; driver: DriverKind }
  | { type: 'report'; activity: Activity }
  | { type: 'advise'; advice: ShownAdvice }
  | { type: 'series'; series: RunSeries }
  | { type: 'release'; outcome?: RunEnding }
  | { type: 'pause'; driver: DriverKind; notice?: Notice; gameLost?: boolean }
  | { type: 'gameBack' }
  | { type: 'pauseAgents'; paused: boolean }
  | { type: 'enterRun'; runId: string; notes: SeatNotes }
  | { type: 'leaveRun' }
  | { type: 'setOrders'; orders: Order[] };

export const firstState: SeatState = {
  control: { mode: 'manual' },
  agentsPaused: false,
  orders: [],
};

export function nextState(state: SeatState, event: SeatEvent): SeatState {
  const { control, orders } = state;
  const under = (next: Control): SeatState => ({ ...state, control: next });
  switch (event.type) {
    case 'take': {
      const { driver } = event;
      const activity: Activity =
        driver === 'advice' ? { kind: 'advising' } : { kind: 'waiting', for: 'game' };
      const series = driver === 'autoplay' ? state.series : undefined;
      return { ...under({ mode: 'driven', driver, activity }), series };
    }
    case 'report':
      return control.mode === 'driven' ? under({ ...control, activity: event.activity }) : state;
    case 'advise':
      return control.mode === 'driven' ? under({ ...control, advice: event.advice }) : state;
    case 'series':
      return { ...state, series: event.series };
    case 'release':
      return { ...under({ mode: 'manual', outcome: event.outcome }), series: undefined };
    case 'pause': {
      const { type: _type, ...pause } = event;
      return {
        ...under({ mode: 'paused', ...pause }),
        agentsPaused: state.agentsPaused || pause.driver === 'agent',
      };
    }
    case 'gameBack':
      return control.mode === 'paused' && control.gameLost
        ? under({
            mode: 'paused',
            driver: control.driver,
            notice: { message: { key: 'play.gameBack' }, next: 'resume' },
          })
        : state;
    case 'pauseAgents': {
      const frees = !event.paused && control.mode === 'paused' && control.driver === 'agent';
      return { ...(frees ? under({ mode: 'manual' }) : state), agentsPaused: event.paused };
    }
    case 'enterRun': {
      // What was said before the run began is the newer word.
      const kept = event.notes.orders.filter((order) => !orders.some(({ kind }) => kind === order.kind));
      const same = event.runId === state.runId;
      return {
        ...state,
        runId: event.runId,
        orders: kept.length > 0 && !same ? [...kept, ...orders] : orders,
      };
    }
    case 'leaveRun':
      return {
        ...state,
        series: state.series?.started ? undefined : state.series,
        runId: undefined,
        orders: orders.length > 0 ? [] : orders,
      };
    case 'setOrders':
      return { ...state, orders: event.orders };
  }
}

/** The driver that holds the seat, or that Resume would give it to. */
export const driverOf = (control: Control): DriverKind | undefined =>
  control.mode === 'manual' ? undefined : control.driver;

export function activityOf(control: Control): Activity {
  switch (control.mode) {
    case 'manual':
      return control.outcome ? { kind: 'finished', outcome: control.outcome } : { kind: 'idle' };
    case 'driven':
      return control.activity;
    case 'paused':
      return { kind: 'paused', notice: control.notice };
  }
}

/** What must outlive a restart. */
export function notesOf({ control, agentsPaused, orders }: SeatState): SeatNotes {
  return { driver: driverOf(control), paused: control.mode === 'paused', agentsPaused, orders };
}
