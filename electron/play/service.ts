import type { playCommands, SeatTarget } from '#shared/contract/play';
import type { steerCommands } from '#shared/contract/talk';
import { Problem } from '#shared/notice';
import { mergeOrders } from '#engine/orders/standing-orders';
import type { Core, Feature } from '../core/feature';
import type { Models } from '../models/model';
import type { Games } from '../mods/service';
import { checkSetup } from './drivers/start-run';
import { Interruption } from './interruption';
import { sameOrder } from './orders';
import type { Seat } from './seat';
import type { Seats } from './seats';
import { SeatTalk } from './talk/seat-talk';

/** Pauses the mod's own autoplay first, if that is why the seat stopped. */
export async function resumeSeat(seat: Seat): Promise<void> {
  const { activity, state } = seat;
  if (activity.kind === 'paused' && activity.notice?.next === 'pauseModAutoplay')
    await seat.game.modAutoplay?.pause();
  if (seat.state.control === state.control) seat.resume();
}

/** The Play tab: keeps a seat open on the player's game, and carries out the buttons of both seats. */
export function createPlay(
  core: Core,
  seats: Seats,
  games: Games,
  models: Models,
): Feature<typeof playCommands & typeof steerCommands> {
  const steer: SeatTalk = new SeatTalk(core, 'steer.json', () => core.panel.publish('steer', steer.messages));
  core.panel.publish('steer', []);
  const interruption = new Interruption(seats);

  games.subscribe((game, closed) => {
    const last = seats.get('player');
    if (game === last?.game) return;
    if (last && closed) interruption.begin(last);
    steer.stop();
    if (!game) return void seats.close('player');
    const seat: Seat = seats.open('player', game, {
      model: () => models.forRole('play'),
      talk: () => steer.recent(seat.orders),
    });
    seat.on('change', () => steer.see({ seat }));
    seat.link.on('lost', () => games.lost(game));
    interruption.follow(seat);
  });
  games.onReadable(
    () =>
      void seats
        .get('player')
        ?.link.read()
        .catch(() => undefined),
  );

  /** Throws unless that fact is still as the window showed it. */
  function seatAt({ seat, revision }: SeatTarget, fact: 'control' | 'run'): Seat {
    const window = seats.window(seat);
    if (!window.holds(fact, revision)) throw new Problem({ message: { key: 'play.outdated' } });
    return window.seat;
  }

  return {
    handlers: {
      'play.start'(setup) {
        const seat = seats.need('player');
        if (setup) checkSetup(seat.game, setup);
        void seat.start(setup);
      },
      'play.again': (target) => void seatAt(target, 'control').playAgain(),
      'play.drive'({ as, ...target }) {
        const seat = seatAt(target, 'control');
        if (as === 'advice') seat.advise();
        else if (as === 'player') seat.stopAdvising();
        else void seat.start(undefined, as === 'step');
      },
      'play.pause'({ seat }) {
        if (seat === 'player') interruption.pause();
        seats.get(seat)?.pause();
      },
      'play.resume': (target) => resumeSeat(seatAt(target, 'control')),
      'play.dismissInterrupted': () => interruption.dismiss(),
      async 'play.choose'({ seat, revision, list, index }) {
        await seats.window(seat).choose(revision, list, index);
      },
      'play.instruct'({ text, ...target }) {
        steer.playerSays(text, { seat: seatAt(target, 'run') });
      },
      'steer.press': (button) => steer.press(button, { seat: seats.need('player') }),
      'play.order'({ order, ...target }) {
        const seat = seatAt(target, 'run');
        seat.setOrders(mergeOrders(seat.orders, { orders: [order], ends: [] }));
      },
      'play.dropOrder'({ order, ...target }) {
        const seat = seatAt(target, 'run');
        seat.setOrders(seat.orders.filter((standing) => !sameOrder(standing, order)));
      },
      'play.feed': ({ seat }) => seats.get(seat)?.journal?.records ?? [],
    },
    async close() {
      steer.stop();
      await Promise.all([seats.close('player'), seats.close('teammate')]);
    },
  };
}
