import { type Order, type OrderKind, type OrderRoom, type Theme } from '#shared/orders';
import type { Combat, Enemy } from '#shared/snapshot';
import { orderedEnemy } from './possible-orders';
import { type OrderEnd, endingOf } from './standing-orders';
import { tagsOf, type Word } from './word';

/** What to do this moment. Unlike an order, it doesn't stand. */
export type Direction = 'goAhead' | 'pause' | 'resume' | 'undo';

export interface Meaning {
  orders?: Order[];
  ends?: OrderEnd[];
  direction?: Direction;
  /**
   * What a clause means only in some company: a bare name, a bare "wait", "follow me", or an `aside`
   * such as "stay alive", which beside another order only explains it.
   */
  weak?: 'name' | 'notName' | 'wait' | 'follow' | 'aside';
}

/** `no` is "don't", and `stop` is "no need to": it takes an order back without giving the opposite. */
export type Polarity = 'yes' | 'no' | 'stop';

export interface FightInView {
  living: Enemy[];
  kind?: Combat['kind'];
}

export interface Clause extends FightInView {
  words: Word[];
  polarity: Polarity;
}

/** Gives nothing where the clause is in doubt after all. */
export type Sense = (clause: Clause) => Meaning | undefined;

export const valueOf = ({ words }: Clause, tag: string): string =>
  words.find((word) => word.tag === tag)!.value!;

/** The enemies named, if each phrase fits just one. */
function named({ words, living }: Clause): { enemy: string; name: string }[] | undefined {
  const phrases = words.filter(({ tag }) => tag === 'enemy').map(({ enemies }) => enemies!);
  return phrases.every((fit) => fit.length === 1)
    ? phrases.map(([enemy]) => orderedEnemy(enemy!, living))
    : undefined;
}

/** Gives the orders, or when negated takes them back and gives their opposites. */
function wish(polarity: Polarity, orders: Order[], opposites: Order[] = []): Meaning {
  if (polarity === 'yes') return { orders };
  return { ends: orders.map(endingOf), orders: polarity === 'no' ? opposites : [] };
}

export const negated = (clause: Clause): Clause => ({
  ...clause,
  polarity: clause.polarity === 'yes' ? 'no' : 'yes',
});
export const affirmed =
  (sense: Sense): Sense =>
  (clause) =>
    clause.polarity === 'yes' ? sense(clause) : undefined;
export const weakly =
  (weak: Meaning['weak'], sense: Sense): Sense =>
  (clause) => {
    const meaning = sense(clause);
    return meaning && { ...meaning, weak };
  };
export const simply =
  (order: Order, opposite?: Order): Sense =>
  ({ polarity }) =>
    wish(polarity, [order], opposite && [opposite]);
/** "Use your potions" ends the order that "don't use your potions" gives. */
export const against =
  (order: Order): Sense =>
  (clause) =>
    wish(negated(clause).polarity, [order]);

export const target: Sense = (clause) => {
  const enemies = named(clause);
  if (!enemies || (clause.polarity === 'yes' && enemies.length > 1)) return undefined;
  const orders = (kind: 'target' | 'spare'): Order[] => enemies.map((enemy) => ({ kind, ...enemy }));
  return wish(clause.polarity, orders('target'), orders('spare'));
};
/** "Stop attacking it" forbids, where "stop focusing it" only releases. */
export const attack: Sense = (clause) =>
  target(clause.polarity === 'stop' ? { ...clause, polarity: 'no' } : clause);
/** "Hit them" picks out nobody. */
export const attackOrCharge: Sense = (clause) => {
  const { value, enemies } = clause.words.find(({ tag }) => tag === 'enemy')!;
  const isAll = value === 'them' && enemies!.length === clause.living.length && enemies!.length > 1;
  return isAll && clause.polarity === 'yes' ? charge(clause) : attack(clause);
};
export const charge = simply({ kind: 'stance', stance: 'attack' });
export const guard: Sense = (clause) => {
  const sense = simply({ kind: 'stance', stance: 'defend' });
  const isPurpose = clause.words.every(({ tag, value }) => tag !== 'defend' || value === 'survive');
  return (isPurpose ? weakly('aside', sense) : sense)(clause);
};
export const refused =
  (sense: Sense): Sense =>
  (clause) =>
    clause.polarity === 'yes' ? undefined : sense(clause);
export const spare: Sense = (clause) => {
  if (clause.polarity === 'yes') return target(negated(clause));
  const enemies = named(clause);
  return enemies && { ends: enemies.map(({ enemy }) => ({ kind: 'spare', about: enemy })) };
};
export const killNext: Sense = affirmed((clause) => {
  const enemies = named(clause);
  return enemies && { orders: [{ kind: 'killOrder', enemies }] };
});
export const killInTurn: Sense = affirmed((clause) => {
  const [first, ...enemies] = named(clause) ?? [];
  return (
    first && {
      orders: [
        { kind: 'target', ...first },
        { kind: 'killOrder', enemies },
      ],
    }
  );
});
export const allBut: Sense = (clause) => target(negated(clause));
export const route: Sense = (clause) => {
  const rooms = clause.words.filter(({ tag }) => tag === 'room').map(({ value }) => value as OrderRoom);
  // In a fight that may be with an elite, "kill the elite" may speak of an enemy.
  const ofEnemies =
    clause.living.length > 0 &&
    (clause.kind ?? 'elite') === 'elite' &&
    clause.polarity === 'yes' &&
    /^(?:hit|focus),room,$/.test(tagsOf(clause.words)) &&
    rooms[0] === 'elite';
  if (ofEnemies || (clause.polarity === 'yes' && rooms.length > 1)) return undefined;
  const orders = (kind: 'route' | 'avoid'): Order[] => rooms.map((room) => ({ kind, room }));
  const meaning = wish(clause.polarity === 'stop' ? 'no' : clause.polarity, orders('route'), orders('avoid'));
  // In "药留着，要打精英" the elite is a reason.
  return clause.polarity === 'yes' && clause.words[0]!.tag === 'hit'
    ? { ...meaning, weak: 'aside' }
    : meaning;
};
export const avoid: Sense = (clause) =>
  clause.polarity === 'yes'
    ? route(negated(clause))
    : { ends: [{ kind: 'avoid', about: valueOf(clause, 'room') }] };
export const theme: Sense = ({ words, polarity }) => {
  const word = words.find(({ tag }) => /^(?:theme|topic|defend|vulnerable)$/.test(tag))!;
  const name = word.value ?? (word.tag === 'defend' ? 'block' : word.tag);
  return wish(polarity, [{ kind: 'theme', theme: name as Theme }]);
};
export const privilege = (kind: 'lead' | 'firstAtChests', who: 'player' | 'teammate'): Sense =>
  simply({ kind, who }, { kind, who: who === 'player' ? 'teammate' : 'player' });
export const ending = (...kinds: OrderKind[]): Sense =>
  affirmed(() => ({ ends: kinds.map((kind) => ({ kind })) }));

/** "Forget what I said about the potions" ends whatever was said of them. */
export const revoke: Sense = affirmed((clause) => {
  const { tag, value } = clause.words.findLast((word) => SUBJECT.test(word.tag))!;
  const about = (subject: string | undefined, ...kinds: OrderKind[]): OrderEnd[] =>
    kinds.map((kind) => ({ kind, about: subject }));
  if (tag === 'enemy') {
    const ends = named(clause)?.flatMap(({ enemy }) => about(enemy, 'target', 'spare'));
    return ends && { ends };
  }
  if (tag === 'room') return { ends: about(value, 'route', 'avoid') };
  if (tag === 'theme') return { ends: about(value, 'theme') };
  return { ends: [{ kind: KIND_OF_SUBJECT[tag]! }] };
});
const KIND_OF_SUBJECT: Record<string, OrderKind> = {
  potion: 'holdPotions',
  gold: 'saveGold',
  defend: 'stance',
  vulnerable: 'vulnerableFirst',
  wait: 'wait',
};
export const SUBJECTS = `(enemy|room|theme|${Object.keys(KIND_OF_SUBJECT).join('|')})`;
const SUBJECT = new RegExp(`^${SUBJECTS}$`);

/** Every enemy in turn, from one end of the row. */
export const sweep: Sense = affirmed((clause) => {
  const row = valueOf(clause, 'sweep') === 'left' ? clause.living : clause.living.toReversed();
  const words = row.map((enemy) => ({ tag: 'enemy', enemies: [enemy] }));
  return (row.length > 1 ? killInTurn : () => undefined)({ ...clause, words });
});

export const GO_AHEAD: Meaning = { direction: 'goAhead', ends: [{ kind: 'wait' }] };
export const wait: Sense = ({ polarity }) => (polarity === 'yes' ? { orders: [{ kind: 'wait' }] } : GO_AHEAD);
export const goAhead: Sense = (clause) => wait(negated(clause));
export const direction: Sense = affirmed((clause) => {
  const value = valueOf(clause, 'direction') as Direction;
  return value === 'goAhead' ? GO_AHEAD : { direction: value };
});
