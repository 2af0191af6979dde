import type { GameInfo } from '#shared/contract/games';
import type { RunSetup } from '#shared/contract/play';
import type { Board, Move } from '#shared/move';
import type { Named } from '#shared/snapshot';

export interface Observation extends Board {
  /** The mod's own state. */
  raw: unknown;
  /** Equal for two reads of a still screen: shuffled piles and previews are left out. */
  fingerprint: string;
  /** The next step through the screens after a run. It is not among the Moves: only a start of another run sends it. */
  afterRun?: Move;
}

export type Sent =
  /** Taken by the game, whether or not it is finished. `observation` is the state that came with the reply. */
  | { status: 'accepted'; observation?: Observation }
  /** Not carried out. `busy` means that the same Move may be legal a moment later. */
  | { status: 'refused'; reason: string; busy?: boolean }
  /** The reply was lost, so it may or may not have happened. */
  | { status: 'unknown' };

export type FactKind = 'card' | 'relic' | 'potion' | 'power' | 'monster' | 'event';

export interface Fact extends Named {
  kind: FactKind;
}

export interface ModHealth {
  processId?: number;
  autoplay: boolean;
  /** The features that a game update broke. */
  broken: string[];
  /** Present while the mod's own MCP service is on. */
  mcpUrl?: string;
  /** The second game that the mod launched. */
  teammate?: { url: string; processId?: number };
  teammateExited?: boolean;
  /** The latest invitation, with the mod's own words. */
  launch?: { outcome: 'inProgress' | 'succeeded' | 'failed'; text?: string };
  /** The reply as it came, for diagnostics. */
  raw: unknown;
}

/** A mod's own report for bug hunting. */
export interface ModDiagnostics {
  /** Those that can't quote the player or a model. */
  fields: Record<string, string>;
  /** The whole report. */
  text: string;
}

/** One game process, reached through its mod. Methods that a mod can't offer are absent. */
export interface Game {
  readonly info: GameInfo;
  /** Throws a Problem where the game is gone or its state can't be read. */
  observe(signal?: AbortSignal): Promise<Observation>;
  /** Sends once, and never throws. A mod that logs decisions is told the `reason`. */
  send(move: Move, reason?: string): Promise<Sent>;
  /** Resolves when another read is worth making: on the mod's cue, at its polling interval, or on abort. */
  changed(signal: AbortSignal): Promise<void>;
  close(): void;
  /** For a mod that starts a run with one command instead of menu Moves. */
  startMove?(setup: RunSetup): Move;
  /** The `embark` Move with a seed and a length, where the game takes them. */
  withSetup?(move: Move, setup: Pick<RunSetup, 'seed' | 'acts'>): Move;
  /** The Move that a line of the mod's own command language means. */
  command?(line: string, moves: Move[]): Move | undefined;
  /** Keys and clicks, which can do anything: only where the player allows them. */
  rawInput?: { key(name: string): Move; click(button: 'left' | 'right', x: number, y: number): Move };
  /** After a death, starts again with the same seed. */
  restart?(signal: AbortSignal): Promise<void>;
  modAutoplay?: { running(): Promise<boolean>; pause(): Promise<void> };
  /** What the mod says of itself now. Throws a Problem where the game is gone. */
  health?(signal?: AbortSignal): Promise<ModHealth>;
  /** Nothing from a version of the mod that has none. */
  diagnostics?(signal: AbortSignal): Promise<ModDiagnostics | undefined>;
  /** Has the mod launch a second game as the teammate, from the main menu. Sends once, and never throws. */
  inviteTeammate?(run: 'new' | 'saved'): Promise<Sent>;
  /** Switches the mod's own MCP service. Its address is in `health`. */
  switchMcp?(running: boolean): Promise<void>;
  lookUp?(query: string, kind?: FactKind): Promise<Fact[]>;
  reference?(kind: 'profile' | 'compendium'): Promise<unknown>;
  /** A JPEG. */
  screenshot?(): Promise<Uint8Array>;
}

export interface Adapter {
  /** Whether a saved state is in this mod's shape. */
  recognises(raw: unknown): boolean;
  /** Reads a saved state by itself. Throws a Problem that names the fault. */
  read(raw: unknown): Observation;
  /** The addresses where this mod is usually found. */
  candidates(): Promise<string[]>;
  /** Resolves to nothing where another program, or none, answers. */
  connect(url: string, signal?: AbortSignal): Promise<Game | undefined>;
}
