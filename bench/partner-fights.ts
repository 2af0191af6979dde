// A worker: the teammate fights beside a partner who plays the first playable card.
// It sees what a mod reports, and decides as in the panel.
import { parentPort } from 'node:worker_threads';
import type { Option } from '#shared/decision';
import {
  actorOf,
  apply,
  type Fight,
  fightAction,
  Kind,
  kindOf,
  legalActions,
} from '#engine/game/fight/index';
import { newFight } from '#engine/game/index';
import { Random } from '#engine/game/random';
import { actionFor, PARTNER } from '#engine/tactician/fight/plays';
import { shippedNets } from '#engine/tactician/learned/nets';
import { Judge } from '#engine/tactician/search/judge';
import { decisionOn, withMoves } from '../testing/boards';
import { savedFights } from '../testing/saved-fights';
import { snapshotOf } from '../testing/shown-fight';

export interface PartnerTask {
  seed: string;
  /** Otherwise the teammate plans as if it had no partner. */
  together: boolean;
}

export interface PartnerResult {
  won: boolean;
  turns: number;
  /** The turns in which the teammate waited for the partner. */
  waits: number;
}

const HP = 50;
const MOST_ACTIONS = 1000;

function favouriteIn(fight: Fight, together: boolean): Option {
  const snapshot = snapshotOf(fight);
  const board = withMoves(together ? snapshot : { ...snapshot, partners: undefined });
  return decisionOn(board, together ? { partner: snapshotOf(fight, { hero: PARTNER }) } : {}).options[0]!;
}

/** A card's key is its place in the hand, and an enemy's its `uid`. A card that has changed since is planned anew. */
function takeSteps(fight: Fight, { steps }: Option): void {
  const { hand, potions } = fight.hero.copy(fight);
  for (const step of steps) {
    if (fight.outcome) return;
    if (step.kind !== 'playCard' && step.kind !== 'usePotion')
      return apply(fight, fightAction(Kind.endTurn, 0));
    const thing =
      step.kind === 'playCard' ? hand[Number(step.card)] : potions.find((one) => one?.id === step.potion);
    const target = Number(step.target) || (step.kind === 'usePotion' && step.target ? 'partner' : undefined);
    const action = thing && actionFor(fight, { byPartner: false, thing, target });
    if (action === undefined) return;
    apply(fight, action);
  }
}

/** The partner plays only once the teammate is done, or waits for them. */
function fightBeside(index: number, { seed, together }: PartnerTask): PartnerResult {
  const { encounter, act, player } = savedFights[index]!;
  const peers = savedFights.filter((other) => other.act === act && other.encounter.tier === encounter.tier);
  const random = Random.from(`${seed} ${index}`);
  const players = [player, random.pick(peers)!.player].map((one) => ({ ...one, hp: HP }));
  const { selector } = new Judge(shippedNets().fight, { hp: 1, death: 0, potion: 0, lasting: 0 });
  const fight = newFight({ players, encounter, act, ascension: 0, random, selector });
  const waitedIn = new Set<number>();
  for (let left = MOST_ACTIONS; left > 0 && !fight.outcome; left--) {
    const option = fight.hero.done ? undefined : favouriteIn(fight, together);
    if (option && (!option.partnerFirst || fight.heroes[PARTNER]!.done)) {
      takeSteps(fight, option);
      continue;
    }
    if (option) waitedIn.add(fight.round);
    const play = legalActions(fight).find(
      (action) => actorOf(action) === PARTNER && kindOf(action) === Kind.card,
    );
    apply(fight, play ?? fightAction(Kind.endTurn, PARTNER));
  }
  return { won: fight.outcome === 'won', turns: fight.round, waits: waitedIn.size };
}

parentPort!.on('message', (task: PartnerTask) =>
  parentPort!.postMessage(savedFights.map((_, index) => fightBeside(index, task))),
);
