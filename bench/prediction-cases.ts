import type { Prediction } from '#shared/decision';
import type { Action, Move } from '#shared/move';
import type { Snapshot } from '#shared/snapshot';
import { readState } from '../electron/mods/adapters';
import { readSteps } from '../testing/contract/recorded-communicationmod';
import { equivalentRequest, type RecordedStep } from '../testing/contract/recorded-sts2mcp';
import { actOf, predict } from '#engine/observe/index';
import { listRecordings, readRecording } from '../testing/recordings';

/** One recorded move in a fight, with what was predicted and what came of it. */
export interface Case {
  source: string;
  action: Action;
  before: Snapshot;
  after: Snapshot;
  predicted: Prediction;
  /** HP, Block and every enemy's HP; for ending the turn, HP. */
  exact: boolean;
  /** Ending the turn is judged on the enemies' HP too. */
  whollyExact: boolean;
  settled: boolean;
  starter: boolean;
  act: number;
}

interface Transition {
  before: unknown;
  after: unknown;
  isRecorded: (move: Move) => boolean;
}

const sameRequest =
  (request: object) =>
  (move: Move): boolean =>
    Object.entries(request).every(
      ([name, value]) => (move.request as Record<string, unknown>)[name] === value,
    );

function transitionsOf(path: string): Transition[] {
  if (path.startsWith('communicationmod')) {
    return readSteps(path)
      .filter(({ after }) => !after.error)
      .map((step) => {
        const sent = `${step.action.toUpperCase()} `;
        return { ...step, isRecorded: ({ request }) => sent.startsWith(`${String(request)} `) };
      });
  }
  const steps = readRecording<RecordedStep>(path).filter(({ result }) => result?.status !== 'error');
  const requestOf = path.startsWith('sts2mcp')
    ? equivalentRequest
    : (step: RecordedStep): object => step.action;
  return steps.map((step) => ({ ...step, isRecorded: sameRequest(requestOf(step)) }));
}

function cardCount({ combat }: Snapshot): number | undefined {
  const piles = combat && [combat.draw.count, combat.discard.count, combat.exhaust.count];
  return piles?.reduce(
    (sum, count) => (sum === undefined || count === undefined ? undefined : sum + count),
    combat?.hand.length,
  );
}

/**
 * Whether the second state was read after the move had played out. The rule looks at no predicted number:
 * a card must have left the hand and reached a pile, a potion the belt, and a new turn must be ready to play.
 */
function isSettled(before: Snapshot, action: Action, after: Snapshot): boolean {
  const [old, now] = [before.combat, after.combat];
  if (!old || !now) return after.screen !== 'transition' && after.screen !== 'unknown';
  if (action.kind === 'endTurn')
    return now.turn === old.turn + 1 && after.screen === 'combat' && !after.waitingFor;
  if (now.turn !== old.turn || after.waitingFor) return false;
  if (after.screen === 'selection') return true;
  if (action.kind !== 'playCard') return after.run?.potions?.length !== before.run?.potions?.length;
  return JSON.stringify(now) !== JSON.stringify(old) && cardsInFlight(before, action, after) <= 0;
}

/** How many more cards than before are in no pile, as a card is while it takes effect. */
function cardsInFlight(before: Snapshot, action: Action, after: Snapshot): number {
  const card = before.combat?.hand.find(({ key }) => action.kind === 'playCard' && key === action.card);
  const [old, now] = [cardCount(before), cardCount(after)];
  return card && old !== undefined && now !== undefined ? old - Number(card.type === 'power') - now : 0;
}

/** A move made while an earlier card was still in flight started from an unsettled state. */
function markHastyMoves(cases: Case[]): Case[] {
  let inFlight = 0;
  return cases.map((move, index) => {
    const last = cases[index - 1]?.after;
    const follows = last?.screen === 'combat' && JSON.stringify(last) === JSON.stringify(move.before);
    const isHasty = follows && inFlight > 0;
    const change = cardsInFlight(move.before, move.action, move.after);
    inFlight = move.action.kind === 'endTurn' ? 0 : Math.max(0, (follows ? inFlight : 0) + change);
    return { ...move, settled: move.settled && !isHasty };
  });
}

function caseOf(source: string, transition: Transition): Case[] {
  const { snapshot: before, moves } = readState(transition.before);
  const action = moves.find(transition.isRecorded)?.action;
  const predicted =
    before.screen === 'combat' && action?.kind !== 'discardPotion' && action && predict(before, action);
  if (!predicted || !before.combat) return [];
  const after = readState(transition.after).snapshot;
  const hp = after.combat?.player.hp ?? after.run?.hp;
  // A grid of cards hides the enemies from STS2MCP, which leaves nothing to compare.
  if (hp === undefined || (after.screen === 'selection' && !after.combat?.enemies.length)) return [];
  const enemyHp = enemyHpAfter(before, after);
  const enemiesMatch = hp === 0 || enemyHp.every((value, index) => value === predicted.enemyHp[index]);
  const blockMatches =
    !after.combat || action.kind === 'endTurn' || after.combat.player.block === predicted.block;
  const whollyExact = hp === predicted.hp && blockMatches && enemiesMatch;
  const card = before.combat.hand.find(({ key }) => action.kind === 'playCard' && key === action.card);
  return [
    {
      source,
      action,
      before,
      after,
      predicted,
      exact: action.kind === 'endTurn' ? hp === predicted.hp : whollyExact,
      whollyExact,
      settled: isSettled(before, action, after),
      act: actOf(before),
      starter: /^(STRIKE_|DEFEND_|BASH$|NEUTRALIZE$|SURVIVOR$|FALLING_STAR$|VENERATE$)/.test(card?.id ?? ''),
    },
  ];
}

/** In the first state's order. Keys hold only within one connection, so survivors are paired by id and size. */
function enemyHpAfter(before: Snapshot, after: Snapshot): number[] {
  const left = [...(after.combat?.enemies ?? [])];
  const old = before.combat?.enemies ?? [];
  return old.map(({ key, id, maxHp }) => {
    const alike = left.filter((enemy) => enemy.id === id && enemy.maxHp === maxHp);
    const isStable = before.game === 'sts1' || left.length >= old.length || alike.length > 1;
    const same =
      alike.find((enemy) => enemy.key === key) ??
      (isStable ? left.find((enemy) => enemy.key === key) : alike[0]);
    return same?.alive ? same.hp : 0;
  });
}

export function recordedCases(game: Snapshot['game']): Case[] {
  const paths =
    game === 'sts1'
      ? listRecordings('communicationmod/runs')
      : [
          ...listRecordings('sts2mcp/runs'),
          ...listRecordings('sts2-agent').filter((path) => path.includes('transitions')),
        ];
  return paths.flatMap((path) =>
    markHastyMoves(transitionsOf(path).flatMap((transition) => caseOf(path, transition))),
  );
}
