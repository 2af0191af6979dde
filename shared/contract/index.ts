import { z } from 'zod';
import type { Notice } from '../notice';
import type { Settings } from '../settings';
import type { Language } from '../text';
import { arenaCommands, type ArenaState } from './arena';
import { chatCommands, type ChatEvents, type ChatState } from './chat';
import { connectCommands, type ConnectState } from './connect';
import { type Command, command, noInput, type Reply, returns } from './define';
import { diagnosticsCommands } from './diagnostics';
import { gamesCommands, type GamesState } from './games';
import { modelsCommands, type ModelsState } from './models';
import { modsCommands, type ModsState } from './mods';
import { playCommands, type PlayEvents, type PlayState } from './play';
import { reviewCommands, type ReviewState } from './review';
import { runsCommands, type RunsState } from './runs';
import { steerCommands, type TalkMessage } from './talk';
import { teammateCommands, type TeammateState } from './teammate';
import type { WindowState } from './window';

/** All that the window mirrors. */
export interface PanelState {
  language: Language;
  settings: Settings;
  /** Faults of the panel itself, such as a full disk or a damaged file. */
  notices: Notice[];
  games: GamesState;
  mods: ModsState;
  play: PlayState;
  steer: TalkMessage[];
  models: ModelsState;
  chat: ChatState;
  teammate: TeammateState;
  runs: RunsState;
  review: ReviewState;
  arena: ArenaState;
  connect: ConnectState;
  window: WindowState;
}

export const panelCommands = {
  'panel.state': command(noInput, returns<PanelState>()),
  /** The header's Pause, the tray's and the hotkey: both seats and the arena stop. */
  'panel.pause': command(noInput),
  'panel.dismiss': command(z.object({ key: z.string().max(100) })),
  /** Merges `patch` into a section. Models have commands of their own, which guard the keys. */
  'settings.update': command(
    z.object({
      section: z.enum(['games', 'play', 'teammate', 'connect', 'window']),
      patch: z.record(z.string(), z.unknown()),
    }),
  ),
};

export const commands = {
  ...panelCommands,
  ...gamesCommands,
  ...modsCommands,
  ...playCommands,
  ...steerCommands,
  ...modelsCommands,
  ...chatCommands,
  ...teammateCommands,
  ...runsCommands,
  ...reviewCommands,
  ...arenaCommands,
  ...diagnosticsCommands,
  ...connectCommands,
};

export type CommandName = keyof typeof commands;
export type InputOf<Name extends CommandName> = z.input<(typeof commands)[Name]['input']>;
export type OutputOf<Name extends CommandName> =
  (typeof commands)[Name] extends Command<z.ZodType, infer Output> ? Output : never;

export interface Events extends PlayEvents, ChatEvents {
  /** The parts of the state that changed. */
  'panel.changed': Partial<PanelState>;
}

export type PanelEvent = { [Name in keyof Events]: { name: Name; payload: Events[Name] } }[keyof Events];

/** What both transports carry: IPC in Electron, HTTP for a browser. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Reply>;
  /** Returns the function that stops listening. */
  listen(listener: (event: PanelEvent) => void): () => void;
}
