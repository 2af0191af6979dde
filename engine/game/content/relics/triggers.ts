// When a relic does its deed. A relic's `memo` is 0 as a fight starts, and 1 once a once-only relic is spent.
import type { CardType } from '#shared/snapshot';
import type { Behaviour, Card, CardPlay, Held, Hero, RelicRarity, RelicRecipe } from '../../fight';
import type { Wording } from '../../names';
import { cards, type Deed } from './deeds';

/** All of a relic but its name, rarity and pool. */
export type RelicRule = Behaviour<Hero> &
  Pick<RelicRecipe, 'counter' | 'minds' | 'resume' | 'sizing'> & { text: Wording };
type Hooks = Omit<RelicRule, 'text'>;

export function relic(
  zh: string,
  rarity: RelicRarity,
  does: RelicRule,
  more?: Pick<RelicRecipe, 'name' | 'pool'>,
): RelicRecipe {
  return { zh, rarity, ...more, ...does };
}

export const rule = (english: string, chinese: string, hooks?: Hooks): RelicRule => ({
  ...hooks,
  text: [english, chinese],
});

/** A rule with one number, which a mod's text may restate. */
export const sizedRule = (size: number, resized: (size: number) => RelicRule): RelicRule => ({
  ...resized(size),
  sizing: { size, resized },
});

/** The two must use different hooks. */
export function also(first: RelicRule, second: RelicRule): RelicRule {
  const text: Wording = [`${first.text[0]} ${second.text[0]}`, first.text[1] + second.text[1]];
  return { ...first, ...second, sizing: undefined, text };
}

/** It may open a selection, or play a card. */
export const asking = (does: RelicRule): RelicRule => ({ ...does, asks: true });

export function trigger(
  english: string,
  chinese: string,
  act: Deed,
  hooks: (run: Deed['run']) => Hooks,
): RelicRule {
  const { says, sizing } = act;
  return {
    ...rule(`${english}, ${says[0]}.`, `${chinese}，${says[1]}。`, hooks(act.run)),
    sizing: sizing && { size: sizing.size, resized: (size) => hooks(sizing.resized(size).run) },
  };
}

/** True the first time only. */
export function spend(held: Held): boolean {
  if (held.memo !== 0) return false;
  held.memo = 1;
  return true;
}

/** Counts one more, and is true each time that the counter comes round. */
export function countsTo(held: Held, nth: number): boolean {
  held.amount = (held.amount + 1) % nth;
  return held.amount === 0;
}

export function zero(_: Hero, __: number, ___: unknown, held: Held): void {
  held.amount = 0;
}

/** For a counter that means nothing beyond the turn. */
export const countedByTurn: Hooks = { counter: 0, turnOpening: zero, victory: zero };

export const atFightStart = (act: Deed): RelicRule =>
  trigger('As a fight starts', '战斗开始时', act, (run) => ({ fightStart: run }));

export const beforeFirstDraw = (act: Deed): RelicRule =>
  trigger('As a fight starts', '战斗开始时', act, (run) => ({
    beforeDraw(me) {
      if (me.turn === 1) run(me);
    },
  }));

/** The moments of a turn's start, in order. */
type Start = 'beforeDraw' | 'afterDraw' | 'turnStart';

export const afterFirstDraw = (act: Deed, hook: Exclude<Start, 'beforeDraw'> = 'turnStart'): RelicRule =>
  trigger('Once your first hand is drawn', '抽完起始手牌后', act, (run) => ({
    [hook](me: Hero) {
      if (me.turn === 1) run(me);
    },
  }));

/** Its counter is the fights that are left. */
export function forFights(fights: number, hook: 'fightStart' | Start, act: Deed): RelicRule {
  const english = fights === 1 ? 'As your next fight starts' : `As each of your next ${fights} fights starts`;
  return trigger(english, `接下来的${fights}场战斗开始时`, act, (run) => ({
    counter: fights,
    [hook](me: Hero, left: number, _: undefined, held: Held) {
      if (left <= 0 || me.turn > 1) return;
      held.amount--;
      run(me);
    },
  }));
}

export const onTurn = (turn: number, act: Deed, hook: Start = 'turnStart'): RelicRule =>
  trigger(`On turn ${turn}`, `第${turn}回合开始时`, act, (run) => ({
    [hook](me: Hero) {
      if (me.turn === turn) run(me);
    },
  }));

export const eachTurn = (act: Deed, hook: Start = 'turnStart'): RelicRule =>
  trigger('Each turn', '每回合开始时', act, (run) => ({ [hook]: run }));

export const everyTurns = (turns: number, act: Deed): RelicRule =>
  trigger(`Once in ${turns} turns`, `每过${turns}个回合`, act, (run) => ({
    counter: 0,
    turnStart(me, _, __, held) {
      if (countsTo(held, turns)) run(me);
    },
  }));

/** `test` is asked as the turn ends, and the deed is done as the next one starts. */
export const nextTurnIf = (
  english: string,
  chinese: string,
  test: (me: Hero) => boolean,
  act: Deed,
  hook: Start = 'turnStart',
): RelicRule =>
  trigger(english, chinese, act, (run) => ({
    turnEnd: (me, _, __, held) => void (held.memo = Number(test(me))),
    [hook](me: Hero, _: number, __: undefined, held: Held) {
      if (held.memo === 1) run(me);
    },
  }));

export const moreEnergy: RelicRule = rule('You have ⚡ more each turn.', '每回合多获得⚡。', {
  energyBonus: () => 1,
});

export const moreCards = (count: number): RelicRule =>
  rule(`You draw ${cards(count)} more each turn.`, `每回合多抽${count}张牌。`, { drawBonus: () => count });

export const moreCardsEvery = (turns: number, size: number): RelicRule =>
  sizedRule(size, (n) =>
    rule(`Once in ${turns} turns, you draw ${cards(n)} more.`, `每过${turns}个回合，多抽${n}张牌。`, {
      counter: 0,
      turnOpening: (_, __, ___, held) => void (held.memo = Number(countsTo(held, turns))),
      drawBonus: (_, __, ___, held) => n * held.memo,
    }),
  );

export const openingCards: RelicRule = rule('Your first hand has 2 cards more.', '起始手牌多抽2张。', {
  drawBonus: (me) => (me.turn === 1 ? 2 : 0),
});

type Played = Extract<CardType, 'attack' | 'skill' | 'power'>;
const TYPE_NAMES: Record<Played, Wording> = {
  attack: ['Attack', '攻击牌'],
  skill: ['Skill', '技能牌'],
  power: ['Power', '能力牌'],
};

const afterEachOf = (english: string, chinese: string): Wording => [
  `After each ${english} that you play`,
  `每打出一张${chinese}`,
];

export const afterPlayOf = (
  english: string,
  chinese: string,
  test: (play: CardPlay) => boolean,
  act: Deed,
): RelicRule =>
  trigger(...afterEachOf(english, chinese), act, (run) => ({
    afterPlay(me, _, play) {
      if (test(play)) run(me);
    },
  }));

export const afterEach = (type: Played, act: Deed): RelicRule =>
  trigger(...afterEachOf(...TYPE_NAMES[type]), act, (run) => ({ minds: type, afterPlay: run }));

function countingPlays(nth: number, type: Played | undefined, run: Deed['run']): Hooks {
  return {
    counter: 0,
    minds: type,
    afterPlay(me, _, __, held) {
      if (countsTo(held, nth)) run(me);
    },
  };
}

/** The count goes on from fight to fight. */
export function afterEvery(nth: number, type: Played | undefined, act: Deed): RelicRule {
  const [english, chinese] = type ? TYPE_NAMES[type] : ['card', '牌'];
  return trigger(`For every ${nth} ${english}s that you play`, `每累计打出${nth}张${chinese}`, act, (run) =>
    countingPlays(nth, type, run),
  );
}

export function afterThreeInTurn(type: Played, act: Deed): RelicRule {
  const [english, chinese] = TYPE_NAMES[type];
  return trigger(`For every 3 ${english}s in one turn`, `同一回合内每打出3张${chinese}`, act, (run) => ({
    ...countingPlays(3, type, run),
    ...countedByTurn,
  }));
}

export const moreDamage = (
  english: string,
  chinese: string,
  test: (card: Card) => boolean,
  size: number,
): RelicRule =>
  sizedRule(size, (n) =>
    rule(`${english} hit for ${n} more.`, `${chinese}的伤害增加${n}点。`, {
      helpsOsty: true,
      dealBonus: (_, __, { card }) => (card !== undefined && test(card) ? n : 0),
    }),
  );
