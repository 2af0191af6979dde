import { type Order, type OrderKind, type OrderRoom, orderSchema, type Theme } from '#shared/orders';
import type { Combat, Enemy } from '#shared/snapshot';
import { orderedEnemy } from './possible-orders';
import { type OrderEnd, endingOf } from './standing-orders';
import { tagsOf, type Word } from './words';

/** What to do this moment. Unlike an order, it doesn't stand. */
export type Direction = 'goAhead' | 'pause' | 'resume' | 'undo';

export interface Meaning {
  orders?: Order[];
  ends?: OrderEnd[];
  direction?: Direction;
  /** A clause that means this only beside certain others: a bare name, a bare "wait", "follow me". */
  weak?: 'name' | 'notName' | 'wait' | 'follow';
}

/** `no` is "don't", and `stop` is "no need to": it takes an order back without giving the opposite. */
export type Polarity = 'yes' | 'no' | 'stop';

export interface Fight {
  living: Enemy[];
  kind?: Combat['kind'];
}

export interface Clause extends Fight {
  words: Word[];
  polarity: Polarity;
}

/** Gives nothing where the clause is in doubt after all. */
type Sense = (clause: Clause) => Meaning | undefined;

const valueOf = ({ words }: Clause, tag: string): string => words.find((word) => word.tag === tag)!.value!;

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

const negated = (clause: Clause): Clause => ({
  ...clause,
  polarity: clause.polarity === 'yes' ? 'no' : 'yes',
});
const affirmed =
  (sense: Sense): Sense =>
  (clause) =>
    clause.polarity === 'yes' ? sense(clause) : undefined;
const weakly =
  (weak: Meaning['weak'], sense: Sense): Sense =>
  (clause) => {
    const meaning = sense(clause);
    return meaning && { ...meaning, weak };
  };
const simply =
  (order: Order, opposite?: Order): Sense =>
  ({ polarity }) =>
    wish(polarity, [order], opposite && [opposite]);
/** "Use your potions" ends the order that "don't use your potions" gives. */
const against =
  (order: Order): Sense =>
  (clause) =>
    wish(negated(clause).polarity, [order]);

const target: Sense = (clause) => {
  const enemies = named(clause);
  if (!enemies || (clause.polarity === 'yes' && enemies.length > 1)) return undefined;
  const orders = (kind: 'target' | 'spare'): Order[] => enemies.map((enemy) => ({ kind, ...enemy }));
  return wish(clause.polarity, orders('target'), orders('spare'));
};
/** "Stop attacking it" forbids, where "stop focusing it" only releases. */
const attack: Sense = (clause) => target(clause.polarity === 'stop' ? { ...clause, polarity: 'no' } : clause);
const spare: Sense = (clause) => {
  if (clause.polarity === 'yes') return target(negated(clause));
  const enemies = named(clause);
  return enemies && { ends: enemies.map(({ enemy }) => ({ kind: 'spare', about: enemy })) };
};
const killNext: Sense = affirmed((clause) => {
  const enemies = named(clause);
  return enemies && { orders: [{ kind: 'killOrder', enemies }] };
});
const killInTurn: Sense = affirmed((clause) => {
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
const allBut: Sense = (clause) => target(negated(clause));
const route: Sense = (clause) => {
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
  return wish(clause.polarity === 'stop' ? 'no' : clause.polarity, orders('route'), orders('avoid'));
};
const avoid: Sense = (clause) =>
  clause.polarity === 'yes'
    ? route(negated(clause))
    : { ends: [{ kind: 'avoid', about: valueOf(clause, 'room') }] };
const theme: Sense = ({ words, polarity }) => {
  const word = words.find(({ tag }) => /^(?:theme|topic|defend|vulnerable)$/.test(tag))!;
  const name = word.value ?? (word.tag === 'defend' ? 'block' : word.tag);
  return wish(polarity, [{ kind: 'theme', theme: name as Theme }]);
};
const privilege = (kind: 'lead' | 'firstAtChests', who: 'player' | 'teammate'): Sense =>
  simply({ kind, who }, { kind, who: who === 'player' ? 'teammate' : 'player' });
const ending = (...kinds: OrderKind[]): Sense => affirmed(() => ({ ends: kinds.map((kind) => ({ kind })) }));

/** "Forget what I said about the potions" ends whatever was said of them. */
const revoke: Sense = affirmed((clause) => {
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
const SUBJECTS = `(enemy|room|theme|${Object.keys(KIND_OF_SUBJECT).join('|')})`;
const SUBJECT = new RegExp(`^${SUBJECTS}$`);

/** Every enemy in turn, from one end of the row. */
const sweep: Sense = affirmed((clause) => {
  const row = valueOf(clause, 'sweep') === 'left' ? clause.living : clause.living.toReversed();
  const words = row.map((enemy) => ({ tag: 'enemy', enemies: [enemy] }));
  return (row.length > 1 ? killInTurn : () => undefined)({ ...clause, words });
});

const GO_AHEAD: Meaning = { direction: 'goAhead', ends: [{ kind: 'wait' }] };
const wait: Sense = ({ polarity }) => (polarity === 'yes' ? { orders: [{ kind: 'wait' }] } : GO_AHEAD);
const goAhead: Sense = (clause) => wait(negated(clause));
const direction: Sense = affirmed((clause) => {
  const value = valueOf(clause, 'direction') as Direction;
  return value === 'goAhead' ? GO_AHEAD : { direction: value };
});

const HOLD_POTIONS: Order = { kind: 'holdPotions' };
const SAVE_GOLD: Order = { kind: 'saveGold' };
const HIT = '(hit|attack)';
const ENEMIES = 'enemy ((and|or) enemy)*';
const ROOMS = 'near? room path? ((and|or) room path?)* errand?';
const STYLE = '(theme|topic|defend|vulnerable)';

/**
 * Each pattern is a regular expression over tags, and must cover a whole clause. The first that fits decides.
 * "You", "please", "should" and a leading negation have been taken off, unless the pattern has them.
 */
const RULES: [pattern: string, sense: Sense][] = [
  // Between the partners.
  ['me (lead|pick path) (on? path)?|path me (pick|lead)|follow me on path', privilege('lead', 'player')],
  ['follow me', weakly('follow', privilege('lead', 'player'))],
  [
    '(on? path)? you? lead (on? path)?|pick path|path you (pick|lead)|me follow you?|(on? path)? yours on? path|path is? yours',
    privilege('lead', 'teammate'),
  ],
  [
    '(on? room|relic)? me (pick first|first (pick|take)|take? pick first|(pick|take) relic first) (on? room|relic)?',
    privilege('firstAtChests', 'player'),
  ],
  [
    '(on? room|relic)? you? (take? pick first|first (pick|take)|(pick|take) relic first) (on? room|relic)?|(go first|first) on room',
    privilege('firstAtChests', 'teammate'),
  ],
  ['play', (clause) => (clause.polarity === 'no' ? goAhead(clause) : undefined)],
  [
    '(go|play)? wait+ me (wait me?|cards|first? play first?|first|first? use vulnerable)?|me (go|play)? first (play|use|hit)?|me must (go|play) first|wait* me (go|play|hit|use vulnerable) first',
    wait,
  ],
  ['wait+ moment?|soon', weakly('wait', wait)],
  // A bare "cancel" or "no need" doesn't say what of.
  [
    'stop+ moment?',
    (clause) => (valueOf(clause, 'stop') === 'halt' ? weakly('wait', wait)(clause) : undefined),
  ],
  ['you (go|play)? first (play|use|hit)?|(go|play) first|(may|you) (go|play)|go', goAhead],
  ['keep', (clause) => (clause.polarity === 'yes' ? GO_AHEAD : {})],
  ['direction+ (then|number? moment)?', direction],
  ['forget|revoke', affirmed(() => ({ direction: 'undo' }))],
  [`revoke (ing? (keep|avoid|use|hit|focus))? ${SUBJECTS} (deck|build)?|${SUBJECTS} revoke`, revoke],
  ['anyhow', ending(...orderSchema.options.map(({ shape }) => shape.kind.value))],

  // Whom to attack.
  [`(${HIT}|focus|go)? enemy? sweep ${HIT}?`, sweep],
  [`enemy allowed ${HIT}?`, affirmed((clause) => spare(negated(clause)))],
  [
    `(${HIT}|focus)? enemy (first ${HIT}?)? (then (${HIT}|focus)? enemy)+ (last ${HIT}? enemy)?|(${HIT}|focus) enemy before ${HIT}? enemy`,
    killInTurn,
  ],
  [`then (${HIT}|focus|take)? enemy|(${HIT}|focus)? enemy then`, killNext],
  [`(${HIT}|focus) (any|all) enemy? except ${ENEMIES}|(any|all) except ${ENEMIES}`, allBut],
  [`except ${ENEMIES} (any|all|off|may|hit|attack)*|${HIT} enemy any off`, affirmed(spare)],
  [`except enemy (any|all|off)* not ${HIT}`, affirmed(target)],
  [`(${HIT}|keep|leave) enemy last|enemy last ${HIT}?|last ${HIT} enemy`, affirmed(spare)],
  [
    `(leave|avoid) ${ENEMIES} alone?|keep enemy alone|enemy me hit?|enemy is mine|object? enemy (leave|keep)? alone|enemy (leave|keep)|forget enemy`,
    spare,
  ],
  [`object? enemy (leave|keep)? (not|stop) (hit|attack|touch|play)`, affirmed(spare)],
  [`(touch|play) ${ENEMIES}`, (clause) => (clause.polarity === 'yes' ? undefined : attack(clause))],
  [`(go|keep)? all? focus+ (all|damage|attack|hit)* (on|to)? ${ENEMIES} off?`, target],
  [
    `(go|keep)? all? ${HIT}+ on? ${ENEMIES} (off|on all)?|take enemy off?|use enemy off|take enemy on`,
    attack,
  ],
  [
    `(use|go|focus|play)? (all|damage|attack|hit|offence)+ cards? (on|to) enemy|want enemy off|you on enemy|enemy you hit?|(offence|damage|all damage) enemy|on enemy ${HIT}|(damage|attack|offence)+ all? (hit|focus|on) enemy|go on enemy`,
    target,
  ],
  [
    `enemy first|first enemy|enemy must? first hit|object enemy ${HIT}+|enemy doomed|enemy please|please enemy`,
    affirmed(target),
  ],
  ['enemy', (clause) => weakly(clause.polarity === 'yes' ? 'name' : 'notName', target)(clause)],
  [`(any|all)* (${HIT}|focus) any|any (all|may)* ${HIT}?`, ending('target', 'killOrder')],
  [
    'focus (all|damage)?',
    ({ polarity }) =>
      polarity === 'yes' ? undefined : { ends: [{ kind: 'target' }, { kind: 'killOrder' }] },
  ],

  // How to fight.
  [
    'hit',
    ({ polarity }) => (polarity === 'yes' ? undefined : { ends: [{ kind: 'stance', about: 'attack' }] }),
  ],
  [
    `use? vulnerable first (then ${HIT})?|use vulnerable on enemy? first|first use? near? vulnerable (then ${HIT})?|use vulnerable (then ${HIT})?|(focus|lead on) vulnerable|(take|build|use) enemy? vulnerable (on enemy)? first|first? use enemy vulnerable`,
    simply({ kind: 'vulnerableFirst' }),
  ],
  [
    `build (to|on)? ${STYLE} (deck|cards)? build?|(take|pick|want) ${STYLE} cards|(go|take|focus|want|play|pick|on)+ (to|on)? ${STYLE} (deck|build)+|(go|focus|play|pick|take|want) (to|on)? theme|on theme path? (build|(pick|take) cards?)|theme (deck|build)+`,
    theme,
  ],
  [
    '(keep|go|focus|play|use|take|hit|mainly|object)* on? all? on? defend+ (use|all|mainly|cards|off|on? enemy? (attack|hit|damage)|on? enemy)?|(we|you) want defend',
    simply({ kind: 'stance', stance: 'defend' }),
  ],
  [
    `(keep|go|focus|play|mainly)* on? (all? on? (attack|offence)+ (all|mainly|damage|cards)?|(use|hit) all? attack cards?|hit damage|all on? (damage|hit))|(focus|go) on? damage|${HIT} on all|${HIT} deck|(we|you) want (damage|offence)`,
    simply({ kind: 'stance', stance: 'attack' }),
  ],

  // What to keep.
  [
    '(keep|leave) (all|any)? potion (reserve use?|needed|alone)? (not use)?|potion is reserve|object? potion all? (keep reserve?|reserve) (not use|then? use)?',
    simply(HOLD_POTIONS),
  ],
  [
    'potion (not|stop) (use|play|touch|keep)',
    (clause) => (clause.words.at(-1)!.tag === 'keep' ? against : simply)(HOLD_POTIONS)(clause),
  ],
  ['use potion reserve', (clause) => (clause.polarity === 'stop' ? undefined : { orders: [HOLD_POTIONS] })],
  [
    'any? (use|touch) (all|any|near)* potion (needed|may|on enemy)?|object? potion (may|any|all|must)* use|potion allowed use?|use potion (any|off)',
    against(HOLD_POTIONS),
  ],
  ['potion', (clause) => (clause.polarity === 'yes' ? undefined : against(HOLD_POTIONS)(clause))],
  [
    '(keep|leave) all? gold reserve? (not use)?|object? gold keep reserve? (not use|use)?|gold (not|stop) use',
    simply(SAVE_GOLD),
  ],
  [
    'any? use (all|any)? gold (reserve|needed|may)?|gold (may|any|all)* use|any? buy (any|needed)?|gold allowed',
    against(SAVE_GOLD),
  ],

  // These only echo the clause beside them: "save your potions, don't waste them".
  ['keep reserve use?|keep enemy reserve', affirmed(() => ({}))],
  ['any use', affirmed(() => ({}))],
  ['use enemy?', ({ polarity }) => (polarity === 'yes' ? undefined : {})],

  // Where to go.
  [`avoid (all|any)? ${ROOMS}|room path? all? (avoid go?|(not|stop) (go|hit|touch))`, avoid],
  ['room path? (allowed|may (go|hit))', affirmed((clause) => avoid(negated(clause)))],
  [`touch ${ROOMS}`, (clause) => (clause.polarity === 'yes' ? undefined : route(clause))],
  [
    `(go|take|want|hit|focus|pick|path)+ (to|on)? (all|any)? (path (to|on)|is)? ${ROOMS} then?|(on|to) room path? go`,
    route,
  ],
  // The party travels together, so the player's own wish for a room is a route.
  [`me (must|ask) (go|hit|take)+ (to|on)? ${ROOMS}`, affirmed(route)],
  ['room path? (first|then|please)|(please|we|then) room path?|room path', route],
  [ROOMS, (clause) => (clause.polarity === 'yes' ? undefined : route(clause))],
];

const compiled = RULES.map(([pattern, sense]) => ({
  tags: new RegExp(`^(?:${pattern.replace(/[a-z]+/g, '(?:$&,)').replaceAll(' ', '')})$`),
  sense,
}));

/** Words that may open a request without changing it. */
const OPENER = /^(?:you|we|must|may|ask|please|and|then|first)$/;
/** Words that may stand anywhere in one, where no pattern needs them. */
const LOOSE = /^(?:first|please|ask|anymore)$/;

const TOPIC_FIRST =
  /^(object,)?(?:enemy|potion|gold|room|vulnerable|defend),(?:(?:you|we|first|all|not|stop|may|please),)*(?:hit|focus|touch|leave|use|keep|go|avoid),$/;

/** Chinese often puts the thing before what to do with it: "右边的你别打" is "你别打右边的". */
function verbFirst(words: Word[]): Word[] | undefined {
  const match = words.at(-1)!.isChinese && TOPIC_FIRST.exec(tagsOf(words));
  if (!match) return undefined;
  const [topic, ...comment] = words.slice(match[1] ? 1 : 0);
  return [...comment.filter(({ tag }) => tag !== 'all'), topic!];
}

/** What a clause asks of the listener, if every word of it fits a pattern. */
export function meaningOf(words: Word[], fight: Fight, polarity: Polarity = 'yes'): Meaning | undefined {
  for (const form of [words, words.filter(({ tag }) => !LOOSE.test(tag))]) {
    const tags = tagsOf(form);
    const rule = compiled.find((candidate) => candidate.tags.test(tags));
    if (rule) return rule.sense({ words: form, polarity, ...fight });
  }
  const [first, ...rest] = words;
  if (!first) return undefined;
  const reordered = verbFirst(words);
  if (reordered) return meaningOf(reordered, fight, polarity);
  const afterGerund = rest[0]?.tag === 'ing' ? rest.slice(1) : rest;
  if (OPENER.test(first.tag)) return meaningOf(first.tag === 'ask' ? afterGerund : rest, fight, polarity);
  // "Keep attacking" and "focus on blocking" ask for what the gerund says.
  const gerund = /^(?:keep|focus|focus,on),ing,/.exec(tagsOf(words));
  if (gerund) return meaningOf(words.slice(gerund[0].split(',').length - 1), fight, polarity);
  if (polarity !== 'yes') return undefined;
  if (words.at(-1)!.tag === 'needless')
    return meaningOf(words.slice(first.tag === 'ing' ? 1 : 0, -1), fight, 'stop');
  if (first.tag === 'stop' || first.tag === 'forget') return meaningOf(afterGerund, fight, 'stop');
  // "No attack the brute" may lack a comma, where "no attacking" and "no potions" are plain.
  const plainNo = first.tag === 'no' && /^(?:ing|potion|room)$/.test(rest[0]?.tag ?? '');
  const forbids = first.tag === 'not' || plainNo || (first.tag === 'avoid' && afterGerund !== rest);
  return forbids ? meaningOf(afterGerund, fight, 'no') : undefined;
}
