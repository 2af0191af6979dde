import { type Order, orderSchema } from '#shared/orders';
import {
  affirmed,
  against,
  allBut,
  attack,
  attackOrCharge,
  avoid,
  charge,
  direction,
  ending,
  GO_AHEAD,
  goAhead,
  guard,
  killInTurn,
  killNext,
  negated,
  privilege,
  refused,
  revoke,
  route,
  type Sense,
  simply,
  spare,
  SUBJECTS,
  sweep,
  target,
  theme,
  valueOf,
  wait,
  weakly,
} from './senses';

const HOLD_POTIONS: Order = { kind: 'holdPotions' };
const SAVE_GOLD: Order = { kind: 'saveGold' };
/** "Don't play" asks to wait, where "play" and "no need to play" say too little. */
const holdBack: Sense = (clause) => (clause.polarity === 'no' ? goAhead(clause) : undefined);

const bareName: Sense = (clause) => weakly(clause.polarity === 'yes' ? 'name' : 'notName', target)(clause);

const HIT = '(hit|attack)';
const ENEMIES = 'enemy ((and|or) enemy)*';
const ROOMS = 'near? room path? ((and|or) room path?)* errand?';
/** Whatever the player may ask for time to do. */
const TASK =
  '(to|on|first|object|play|hit|attack|use|think|cards|vulnerable|defend|potion|off|enemy|number|moment|talk|noun|mine|is|was|got|state|go|topic|direction|done|all|and|pick|near|take|mode)';
const YOU_AFTER = `(you? then you? (play|hit|attack|go|use) | before you (go|play)?)`;
/** What can be aimed at an enemy. */
const BLOWS = '(all|damage|attack|hit|offence|cards|focus|number)';
/** Verbs that only lead up to a stance: "play more defensively", "go all in". */
const ADOPT =
  '(keep|go|focus|play|use|take|be|mode|object|build|all|any|on ing?|to|(use|play|take|hit) number|use (noun|cards) ing?)*';
const STYLE = '(theme|topic|defend|vulnerable)';

/**
 * Each pattern is a regular expression over tags, and must cover a whole clause. The first that fits decides.
 * "You", "please", "should" and a leading negation have been taken off, unless the pattern has them.
 */
export const RULES: [pattern: string, sense: Sense][] = [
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
  ['play moment?', (clause) => holdBack(clause) ?? {}],
  ['(play|go|hit|attack) (until|before) (me|mine|direction) _* | play (until|before) _+', holdBack],
  [
    `(go|play)? wait+ (until|on)? (let? me|mine) (wait me?)? ${TASK}* ${YOU_AFTER}? | play if me ${TASK}* | wait+ (until me|me to) (${TASK}|unknown)* | wait+ until direction`,
    wait,
  ],
  [
    `me (go|play)? first (play|use|hit)? cards? ${YOU_AFTER}? | me must? (go|play|hit|use vulnerable) first`,
    wait,
  ],
  [`me must (play|use) (hit|attack|cards|vulnerable|mine|potion)+ first`, affirmed(wait)],
  [
    `let me first? (think|play|use|go) ${TASK}* ${YOU_AFTER}? | let me (hit|attack|vulnerable|topic|defend) cards? first ${YOU_AFTER}?`,
    affirmed(weakly('aside', wait)),
  ],
  ['later play', affirmed((clause) => (valueOf(clause, 'later') ? undefined : wait(clause)))],
  ['me first? think moment?', affirmed(weakly('aside', wait))],
  ['wait+ moment?', weakly('wait', wait)],
  ['wait+ moment? to think _*', wait],
  // A bare "cancel" or "no need" doesn't say what of.
  [
    'stop+ moment?',
    (clause) => (valueOf(clause, 'stop') === 'halt' ? weakly('wait', wait)(clause) : undefined),
  ],
  ['you (go|play)? first (play|use|hit)?|(go|play) first|(may|you) (go|play)|go', goAhead],
  ['keep', (clause) => (clause.polarity === 'yes' ? GO_AHEAD : {})],
  ['direction+ (then|number? moment|play)?', direction],
  ['forget|revoke', affirmed(() => ({ direction: 'undo' }))],
  [`revoke (ing? (keep|avoid|use|hit|focus))? ${SUBJECTS} (deck|build)?|${SUBJECTS} revoke`, revoke],
  ['anyhow', ending(...orderSchema.options.map(({ shape }) => shape.kind.value))],

  // Whom to attack.
  [`(${HIT}|focus|go)? enemy? sweep ${HIT}?`, sweep],
  [`enemy (allowed ${HIT}?|may ${HIT})`, affirmed((clause) => spare(negated(clause)))],
  [
    `(${HIT}|focus|take)? enemy (first ${HIT}?)? (then (${HIT}|focus|take)? enemy)+ (last ${HIT}? enemy)?|(${HIT}|focus|take)? enemy before ing? ${HIT}? enemy`,
    killInTurn,
  ],
  [`then (${HIT}|focus|take|go)? enemy|(${HIT}|focus)? enemy then`, killNext],
  [`(${HIT}|focus) on? (any|all) enemy? except ${ENEMIES}|(any|all) except ${ENEMIES}`, allBut],
  [`except ${ENEMIES} (any|all|off|may|hit|attack)*|${HIT} enemy any off`, affirmed(spare)],
  [`except enemy (any|all|off)* not ${HIT}`, affirmed(target)],
  [
    `(${HIT}|keep|leave|focus|go|take) enemy last|object? enemy (keep|leave|is)? last (${HIT}|leave)?|last ${HIT} enemy`,
    affirmed(spare),
  ],
  [
    `(${HIT}|focus|take) enemy later|enemy (keep|leave)? later ${HIT}?|later ${HIT} enemy`,
    affirmed((clause) => (valueOf(clause, 'later') ? undefined : weakly('aside', spare)(clause))),
  ],
  [
    `(leave|avoid) ${ENEMIES} (alone|be|reserve)?|keep enemy (alone|be)|enemy let? me (may? hit|go)?|enemy is? (mine|alone)|enemy is not focus|object? enemy (leave|keep)? alone|enemy (leave|keep)|forget enemy|keep enemy reserve`,
    spare,
  ],
  [`object? enemy (leave|keep)? (not|stop) (hit|attack|touch|play|focus)`, affirmed(spare)],
  [`(touch|play) ${ENEMIES}`, refused(attack)],
  [`(go|keep|use)? all? focus+ ${BLOWS}* (on|to)? ${ENEMIES} (off|on all|${HIT})?`, target],
  [
    `(go|keep)? all? ${HIT}+ (on|to)? ${ENEMIES} (off|state|on mine? ${BLOWS}+|${HIT})?|(take|use) enemy (off|state)|take enemy on?|object enemy (${HIT}|focus)+`,
    attackOrCharge,
  ],
  [
    `(use|go|focus|play|keep|object|take)? ${BLOWS}+ (use|play|must? go|must? be|is|doomed)? (on|to) enemy off? ${HIT}?|want enemy (off|state)|(you|we|keep|go|must|take) on enemy|enemy you ${HIT}?`,
    target,
  ],
  [
    `(offence|damage|all|all damage) enemy|pick enemy ${HIT}?|on enemy off? (${HIT}|focus|offence|use? ${BLOWS}+)|(use|object)? ${BLOWS}+ all? (use|on) enemy off? ${HIT}?|object? (damage|attack|focus) all? ${HIT} enemy off?|(build|keep) enemy focus|take enemy off`,
    target,
  ],
  [
    `(you|we|ask|must|so|actually)* (enemy (first|now|please)+|(first|now|please)+ enemy)|enemy must? first hit|enemy is? doomed|enemy off first|enemy (is|must be) (focus|first)`,
    affirmed(target),
  ],
  // "Go left" may speak of the map.
  [
    'go enemy',
    (clause) => (/^(?:left|right)$/.test(valueOf(clause, 'enemy') ?? '') ? undefined : target(clause)),
  ],
  // 不是左边，是右边.
  [
    'is enemy',
    affirmed((clause) =>
      clause.words[0]!.isChinese ? bareName(valueOf(clause, 'is') ? negated(clause) : clause) : undefined,
    ),
  ],
  ['enemy', bareName],
  [
    `(any|all)* (${HIT}|focus) any|any (all|may)* ${HIT}?`,
    (clause) => (clause.polarity === 'yes' ? ending('target', 'killOrder')(clause) : {}),
  ],
  [
    'focus all?',
    ({ polarity }) =>
      polarity === 'yes' ? undefined : { ends: [{ kind: 'target' }, { kind: 'killOrder' }] },
  ],

  // How to fight.
  ['hit', ({ polarity }) => (polarity === 'yes' ? {} : { ends: [{ kind: 'stance', about: 'attack' }] })],
  [
    `use? vulnerable first (then ${HIT})?|use vulnerable on enemy? first|first use? near? vulnerable (then ${HIT})?|use vulnerable (then ${HIT})?|(focus|lead on) vulnerable|(take|build|use) enemy? vulnerable (on enemy)? first|first? use enemy vulnerable`,
    simply({ kind: 'vulnerableFirst' }),
  ],
  [
    `build ((to|on) ${STYLE}|theme|topic|vulnerable|${STYLE} (deck|cards)) (deck|cards)? build?|(take|pick|want) ${STYLE} cards|(go|take|focus|want|play|pick|on)+ (to|on)? ${STYLE} (deck|build)+|(go|focus|play|pick|take|want) (to|on)? theme|on theme path? (build|(pick|take) cards?)|theme (deck|build)+`,
    theme,
  ],
  [
    `(${ADOPT}|hit) (defend (and|on)?)* defend (use|all|mode|cards|off|play|build|on)* (on? (enemy|number)? is? (attack|hit|damage)+|on? enemy|on? number|on all)? (then (${HIT}|offence))?`,
    guard,
  ],
  ['(we|you) (must? want|must) defend cards?|(we|you) must be? defend|ing? defend (doomed|is focus)', guard],
  [
    `${ADOPT} ((attack|offence)+ (all|mode|damage|cards|play|use|hit|on all)*|(use|hit) all? attack cards?|hit damage|all on? (damage|hit) (mode)?)|(focus|go|build) on? damage|damage (mode|first)|ing? (attack|damage|offence) doomed|hit on all|${HIT} deck|(we|you) want (damage|offence)`,
    charge,
  ],

  ['damage', refused(charge)],

  // What to keep.
  [
    '(keep|leave) (all|any|enemy)? potion (reserve+ use?|needed|alone|later use?)? (not use)?|potion (is|must) be? keep? reserve|potion is? alone reserve?|object? potion all? (keep+ reserve* (hit (enemy|room))?|reserve|later|leave) (not use|then? use)?',
    simply(HOLD_POTIONS),
  ],
  [
    'potion ((not|stop) any? (use|play|touch|keep)|stop)',
    (clause) => (clause.words.at(-1)!.tag === 'keep' ? against : simply)(HOLD_POTIONS)(clause),
  ],
  ['use potion reserve', (clause) => (clause.polarity === 'stop' ? undefined : { orders: [HOLD_POTIONS] })],
  [
    '(enemy|noun|room) (not|stop) use potion|(hit|attack) enemy (not|stop) use potion',
    affirmed(simply(HOLD_POTIONS)),
  ],
  [
    'any? (use|touch|play) (all|any|near|enemy)* potion+ (needed|may|on (enemy|noun|room))?|object? potion (is may|may|any|all|must)* use|potion allowed use?|use potion (any|off)|must potion',
    against(HOLD_POTIONS),
  ],
  ['(talk|go|hit) enemy? without potion', affirmed(simply(HOLD_POTIONS))],
  ['any? potion (on (enemy|noun|room))?', refused(against(HOLD_POTIONS))],
  [
    '(keep|leave) all? gold reserve? (not use)?|object? gold keep reserve? (not use|use)?|gold (not|stop) use',
    simply(SAVE_GOLD),
  ],
  [
    'any? use (all|any)? gold (reserve|needed|may)?|gold (may|any|all)* use|any? buy (any|needed)?|gold allowed',
    against(SAVE_GOLD),
  ],

  // These only echo the clause beside them: "save your potions, don't waste them".
  ['keep reserve use?', affirmed(() => ({}))],
  ['(leave|forget) (any|noun)|any (not|stop) (hit|touch|play)|any leave', affirmed(() => ({}))],
  ['noun|(hit|attack|focus) noun', refused(() => ({}))],
  // The player's share of the work: "leave the damage to me".
  ['leave? (attack|damage|defend) (alone|me go?)', affirmed(() => ({}))],
  ['any use', affirmed(() => ({}))],
  ['(use|touch) enemy?', refused(() => ({}))],

  // Where to go.
  [`avoid (all|any)? ${ROOMS}|room path? all? (avoid go?|(not|stop) (go|hit|touch))`, avoid],
  ['room path? (allowed|may (go|hit))', affirmed((clause) => avoid(negated(clause)))],
  [`touch ${ROOMS}`, refused(route)],
  [
    `(go|take|want|hit|focus|pick|path)+ (to|on)? (all|any)? (path (to|on)|is)? ${ROOMS} then?|(on|to) room path? go`,
    route,
  ],
  // The party travels together, so the player's own wish for a room is a route.
  [`me (must|ask) (go|hit|take)+ (to|on)? ${ROOMS}`, affirmed(route)],
  [`me not (go|hit|take)* (to|on)? ${ROOMS}`, affirmed(avoid)],
  ['room path? (first|then|please)|(please|we|then) room path?|room path', route],
  [ROOMS, refused(route)],
];
