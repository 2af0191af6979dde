import type { Option } from '#shared/decision';
import type { PlayedMove } from '#shared/journal';
import type { Action, Board, Move } from '#shared/move';
import type { Card, Enemy, Snapshot } from '#shared/snapshot';
import { t } from '#shared/text';
import type { Observation } from '../mods/game';
import { singleMove } from './find-again';
import { inMenus, inRun, turnOf } from './places';
import { recordDecision } from './record';
import type { Seat } from './seat';

const count = <Item>(items: Item[] | undefined, matches: (item: Item) => boolean): number =>
  items?.filter(matches).length ?? 0;

/** An enemy that only changed, as one does when its fellow dies, is the target only if none was hurt. */
function mayBeTarget(key: string | undefined, before: Snapshot, now: Snapshot): boolean {
  const living = before.combat?.enemies.filter(({ alive }) => alive) ?? [];
  const later = (was: Enemy): Enemy | undefined => now.combat?.enemies.find((enemy) => enemy.key === was.key);
  const isHurt = (was: Enemy): boolean =>
    (later(was)?.hp ?? 0) < was.hp || (later(was)?.block ?? 0) < was.block;
  const target = living.find((enemy) => enemy.key === key);
  if (!target || living.length < 2) return true;
  return living.some(isHurt) ? isHurt(target) : JSON.stringify(target) !== JSON.stringify(later(target));
}

/** Whether the step from `before` to `now` shows the trace that `action` leaves. */
function shows(action: Action, before: Snapshot, now: Snapshot): boolean {
  const gained = <Item>(
    of: (state: Snapshot) => Item[] | undefined,
    matches: (item: Item) => boolean,
  ): number => (of(before) && of(now) ? count(of(now), matches) - count(of(before), matches) : 0);
  const deckGain = (matches: (card: Card) => boolean): number => gained(({ run }) => run?.deck, matches);
  const sameFloor = before.run?.floor === now.run?.floor;
  const sameTurn = sameFloor && before.combat?.turn === now.combat?.turn;
  const enemyHit = (key: string | undefined): boolean => mayBeTarget(key, before, now);
  switch (action.kind) {
    case 'playCard':
      // The blow that ends a fight leaves no hand to compare, but it may have been the only attack.
      if (!now.combat && now.screen === 'rewards') {
        const attacks =
          before.combat?.hand.filter(({ type, playable }) => type === 'attack' && playable !== false) ?? [];
        return attacks.length > 0 && attacks.every(({ key }) => key === action.card);
      }
      return (
        sameTurn &&
        gained(
          ({ combat }) => combat?.hand,
          ({ key }) => key === action.card,
        ) < 0 &&
        enemyHit(action.target)
      );
    case 'endTurn':
      return (
        sameFloor && ((now.combat?.turn ?? 0) > (before.combat?.turn ?? 0) || now.combat?.endedTurn === true)
      );
    case 'usePotion':
      return (
        gained(
          ({ run }) => run?.potions,
          ({ id }) => id === action.potion,
        ) < 0 && enemyHit(action.target)
      );
    case 'travel': {
      const node = now.map?.vote ?? (sameFloor ? undefined : now.map?.current);
      return node?.row === action.row && node.col === action.col;
    }
    case 'takeCard': {
      const card = before.cards?.find(({ key }) => key === action.card);
      return deckGain(({ id }) => id === card?.id) > 0;
    }
    case 'skip':
      return (
        before.screen === 'cardReward' &&
        now.screen !== 'cardReward' &&
        !!now.run?.deck &&
        deckGain(() => true) === 0
      );
    case 'takeRelic':
      return (
        gained(
          ({ run }) => run?.relics,
          ({ id }) => id === action.relic,
        ) > 0
      );
    case 'selectCard': {
      const card = before.selection?.cards.find(({ key }) => key === action.card);
      return (
        !before.combat &&
        deckGain(({ id, upgraded }) => id === card?.id && !upgraded === !card.upgraded) !== 0
      );
    }
    case 'buy':
      return (
        (now.run?.gold ?? 0) < (before.run?.gold ?? 0) &&
        now.shop?.open === true &&
        gained(
          ({ shop }) => shop?.items,
          ({ key }) => key === action.item,
        ) < 0
      );
    case 'restOption':
      if (/^(HEAL|REST)$/i.test(action.option))
        return sameFloor && (now.run?.hp ?? 0) > (before.run?.hp ?? 0);
      return (
        /^SMITH$/i.test(action.option) &&
        (now.selection?.purpose === 'upgrade' || deckGain(({ upgraded }) => !!upgraded) > 0)
      );
    default:
      return false;
  }
}

/** The Moves of `before` that the player must have made to reach `now`, as far as the two states show it. */
export function movesMade({ snapshot, moves }: Board, now: Snapshot): Move[] {
  const fitting = moves.filter(({ action }) => shows(action, snapshot, now));
  // One card that hit several enemies fits each of its targets.
  return [
    ...new Map(
      fitting.toReversed().map((move) => [JSON.stringify({ ...move.action, target: 0 }), move]),
    ).values(),
  ].reverse();
}

/** Journals what the player does in the game itself, with the advice that was on show. */
export class HandPlay {
  /** The last board that the player could act on, unless a Move of the panel's has gone out since. */
  private ready?: Observation;

  constructor(private readonly seat: Seat) {
    seat.link.on('sent', (_move, { status }) => status === 'refused' || (this.ready = undefined));
  }

  see(now: Observation): void {
    const { snapshot, moves } = now;
    if (
      snapshot.waitingFor === 'game' ||
      snapshot.screen === 'playerMenu' ||
      snapshot.screen === 'transition'
    )
      return;
    const { ready } = this;
    const acted = snapshot.waitingFor ?? snapshot.map?.vote ?? snapshot.combat?.endedTurn;
    this.ready = inRun(snapshot) && moves.length > 0 && !acted ? now : undefined;
    if (
      ready &&
      !inMenus(snapshot) &&
      this.playerMayAct() &&
      ready.snapshot.run?.seed === (snapshot.run ?? ready.snapshot.run)?.seed
    )
      this.record(ready, snapshot);
  }

  /** While the panel plays, a change is the tail of its own Move. */
  private playerMayAct(): boolean {
    const { driver, activity, link } = this.seat;
    if (link.moving) return false;
    if (driver === 'player' || driver === 'advice' || activity.kind === 'needsPlayer') return true;
    return activity.kind === 'waiting' && activity.for === 'player';
  }

  private record(board: Observation, now: Snapshot): void {
    const { seat } = this;
    const { control } = seat.state;
    const advice = control.mode === 'driven' ? control.advice : undefined;
    const shown = advice?.board.fingerprint === board.fingerprint ? advice : undefined;
    const write = (options: Option[], choice = 1, moves: PlayedMove[] = []): void => {
      const pick = { choice, chooser: 'player', byHand: true } as const;
      recordDecision(seat, seat.journal, { board, decision: { options, plain: true }, pick, moves, shown });
    };
    const made = movesMade(board, now);
    for (const move of made)
      write(board.moves.map(singleMove), board.moves.indexOf(move) + 1, [
        { label: move.label, status: 'done' },
      ]);
    if (made.length > 0) return;
    const floor = now.run?.floor;
    const weighed = shown && shown.advice.options.length > 1 && now.screen !== 'selection';
    if (floor !== undefined && floor > (board.snapshot.run?.floor ?? floor))
      write([{ label: t('play.byHand.wentOn', { floor }), steps: [] }]);
    else if (
      weighed &&
      (turnOf(now) !== turnOf(board.snapshot) || now.event?.text !== board.snapshot.event?.text)
    )
      write([{ label: t('play.byHand.unseen'), steps: [] }]);
  }
}
