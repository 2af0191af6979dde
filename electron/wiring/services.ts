import type { Handlers, Reply } from '#shared/contract/define';
import type { panelCommands } from '#shared/contract/index';
import { seatName } from '#shared/contract/play';
import { type Planner, workerPlanner } from '../play/planner';
import type { GamePatience } from '../play/game-link';
import { createPlay } from '../play/service';
import { Seats } from '../play/seats';
import { createArena } from '../arena/service';
import { createChat } from '../chat/service';
import { createCore } from '../core/core';
import { createDiagnostics } from '../diagnostics/service';
import { dispatch } from './dispatch';
import type { Core } from '../core/feature';
import { createMods } from '../mods/communicationmod/service';
import { createGames, type Games } from '../mods/service';
import type { Host } from '../platform/host';
import { createConnect } from '../mcp/service';
import { createModels } from '../models/service';
import { RunStore } from '../runs/run-store';
import { createRuns } from '../review/journal-service';
import { createReview, type ReviewNeeds } from '../review/service';
import { createTeammate, type Teammate } from '../teammate/service';
import { startPractice } from '../practice/load';
import { sampleQuestion } from '../play/prompt/sample';

/** The whole panel behind its window. */
export interface Services {
  core: Core;
  games: Games;
  seats: Seats;
  teammate: Teammate;
  call(name: string, input?: unknown): Promise<Reply>;
  /** Begins the background work: looking for games, serving MCP. */
  start(): void;
  close(): Promise<void>;
}

function panelHandlers({ panel, settings }: Core, pause: () => void): Handlers<typeof panelCommands> {
  return {
    'panel.state': () => panel.state,
    'panel.pause': pause,
    'panel.dismiss': ({ key }) => panel.dismiss(key),
    'settings.update': ({ section, patch }) => settings.update(section, patch),
  };
}

export interface ServiceOverrides {
  planner?: Planner;
  patience?: GamePatience;
  /** The waits before a model is asked again. */
  backoffMs?: number[];
  review?: ReviewNeeds;
}

export function createServices(host: Host, tuning: ServiceOverrides = {}): Services {
  const { planner = workerPlanner(host.bundles), patience, backoffMs } = tuning;
  const core = createCore(host);
  const models = createModels(core, () => sampleQuestion(planner), backoffMs);
  const games = createGames(core, { startPractice });
  const store = new RunStore(core);
  const seats = new Seats(core, { planner, patience, journals: store, owner: 'panel' });
  const play = createPlay(core, seats, games, models);
  const arena = createArena(core, models, store, planner);
  const review = createReview(core, store, tuning.review);
  const chat = createChat(core, seats, models);
  const teammate = createTeammate(core, { games, seats, models });
  const connect = createConnect({
    core,
    seats,
    team: {
      chat: () => core.panel.state.teammate.chat,
      say: (text) => teammate.agentSays(text),
    },
  });
  const handlers = {
    ...panelHandlers(core, () => {
      for (const seat of seatName.options) void play.handlers['play.pause']({ seat });
      void arena.handlers['arena.cancel'](undefined);
    }),
    ...models.handlers,
    ...games.handlers,
    ...play.handlers,
    ...chat.handlers,
    ...arena.handlers,
    ...teammate.handlers,
    ...connect.handlers,
    ...createMods(core).handlers,
    ...createRuns(core, store).handlers,
    ...review.handlers,
    ...createDiagnostics(core, seats).handlers,
  };

  return {
    core,
    games,
    seats,
    teammate,
    call: (name, input) => dispatch(core, handlers, name, input),
    start() {
      teammate.start();
      games.start();
      void connect.start();
    },
    async close() {
      for (const service of [connect, teammate, chat, review, arena, play, games, models, planner])
        await service.close?.();
    },
  };
}
