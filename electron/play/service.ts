import type { playCommands } from '#shared/contract/play';
import { Problem } from '#shared/notice';
import type { Feature } from '../core/feature';
import type { Game } from '../mods/game';
import type { Models } from '../models/model';
import { readInstructions } from '#engine/orders/read-orders';
import { checkSetup } from './start-run';
import type { Tables } from './tables';

const INSTRUCTIONS_KEPT = 4;

interface PlayerGames {
  current(): Game | undefined;
  subscribe(listener: () => void): unknown;
  lost(game: Game): unknown;
}

/** The Play tab: keeps a Table open on the player's game, and carries out its buttons. */
export function createPlay(tables: Tables, games: PlayerGames, models: Models): Feature<typeof playCommands> {
  let instructions: { runId?: string; text: string }[] = [];
  const talk = (): string[] => {
    const runId = tables.get('player')?.pilot.journal?.id;
    return instructions.filter((said) => said.runId === runId || !said.runId).map(({ text }) => text);
  };

  games.subscribe(() => {
    const game = games.current();
    if (game === tables.get('player')?.game) return;
    if (!game) return void tables.close('player');
    tables
      .open('player', game, { model: () => models.forRole('play'), talk })
      .seat.on('lost', () => games.lost(game));
  });

  return {
    handlers: {
      'play.start'(setup) {
        const table = tables.need('player');
        if (setup) checkSetup(table.game, setup);
        void table.start(setup);
      },
      'play.pause': () => tables.get('player')?.pause(),
      'play.step': () => void tables.need('player').step(),
      'play.advise': () => tables.need('player').advise(),
      async 'play.choose'({ revision, list, index }) {
        const record = await tables.need('player').choose(revision, list, index);
        if (record?.moves[0]?.status === 'refused') throw new Problem({ message: { key: 'play.refused' } });
      },
      'play.instruct'({ text }) {
        const { pilot, seat } = tables.need('player');
        instructions = [...instructions, { runId: pilot.journal?.id, text }].slice(-INSTRUCTIONS_KEPT);
        const { give, drop } = readInstructions(text, seat.board?.snapshot, pilot.orders);
        for (const kind of drop) pilot.dropOrder(kind);
        for (const order of give) pilot.order(order);
      },
      'play.order': ({ seat, order }) => tables.need(seat).pilot.order(order),
      'play.dropOrder': ({ seat, kind }) => tables.need(seat).pilot.dropOrder(kind),
      'play.feed': ({ seat }) => tables.get(seat)?.pilot.journal?.records ?? [],
    },
    async close() {
      await Promise.all([tables.close('player'), tables.close('teammate')]);
    },
  };
}
