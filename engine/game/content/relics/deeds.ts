// What a relic does when it triggers. Each deed words itself, so a relic's text can't drift from its numbers.
import {
  applyPower,
  channel,
  createCard,
  damageAll,
  damageRandom,
  type Destination,
  drawCards,
  gainBlock,
  gainEnergy,
  gainStars,
  heal,
  type Hero,
  livingFoes,
  type OrbId,
  summon,
  token,
} from '../../fight';
import { titled, type Wording } from '../../names';
import { commonPowers } from '../powers/common';

export interface Deed {
  run: (me: Hero) => void;
  /** A clause in lower case, with no full stop. */
  says: Wording;
  sizing?: { size: number; resized: (size: number) => Deed };
}

export const deed = (english: string, chinese: string, run: Deed['run']): Deed => ({
  run,
  says: [english, chinese],
});

/** A deed with one number, which a mod's text may restate. */
function sizable(make: (size: number) => Deed): (size: number) => Deed {
  return (size) => ({ ...make(size), sizing: { size, resized: make } });
}

export function both(first: Deed, second: Deed): Deed {
  return deed(`${first.says[0]} and ${second.says[0]}`, `${first.says[1]}，并${second.says[1]}`, (me) => {
    first.run(me);
    second.run(me);
  });
}

export const cards = (count: number): string => (count === 1 ? '1 card' : `${count} cards`);
const powerName = (id: string): Wording => [titled(id), commonPowers[id]!.zh!];

export const blocks = sizable((n) =>
  deed(`gain ${n} Block`, `获得${n}点格挡`, (me) => void gainBlock(me, n)),
);
export const heals = sizable((n) => deed(`heal ${n} HP`, `回复${n}点生命`, (me) => heal(me, n)));
export const draws = sizable((n) => deed(`draw ${cards(n)}`, `抽${n}张牌`, (me) => drawCards(me, n)));
export const summons = sizable((n) => deed(`Summon ${n}`, `召唤${n}`, (me) => summon(me, n)));
export const blasts = sizable((n) =>
  deed(`every enemy takes ${n} damage`, `每个敌人受到${n}点伤害`, (me) => damageAll(me.fight, n, me)),
);
export const stings = sizable((n) =>
  deed(
    `a random enemy takes ${n} damage`,
    `一个随机敌人受到${n}点伤害`,
    (me) => void damageRandom(me.fight, n, me),
  ),
);
export const energises = (n: number): Deed =>
  deed(`gain ${'⚡'.repeat(n)}`, `获得${'⚡'.repeat(n)}`, (me) => gainEnergy(me, n));
export const givesStars = (n: number): Deed =>
  deed(`gain ${'★'.repeat(n)}`, `获得${'★'.repeat(n)}`, (me) => gainStars(me, n));

export function grants(power: string, amount: number): Deed {
  const [english, chinese] = powerName(power);
  return sizable((n) =>
    deed(`gain ${n} ${english}`, `获得${n}点${chinese}`, (me) => void applyPower(me, power, n, me)),
  )(amount);
}

/** `power` lends `stat` for the turn. */
export function lendsBy(power: string, stat: string, amount: number): Deed {
  const [english, chinese] = powerName(stat);
  return sizable((n) =>
    deed(
      `gain ${n} ${english} for this turn`,
      `本回合获得${n}点${chinese}`,
      (me) => void applyPower(me, power, n, me),
    ),
  )(amount);
}

export function givesEnemies(power: string, amount: number): Deed {
  const [english, chinese] = powerName(power);
  return sizable((n) =>
    deed(`every enemy gets ${n} ${english}`, `每个敌人获得${n}层${chinese}`, (me) => {
      for (const foe of livingFoes(me.fight)) applyPower(foe, power, n, me);
    }),
  )(amount);
}

export function channels(orb: OrbId, chinese: string, count: number): Deed {
  return deed(`Channel ${count} ${titled(orb)}`, `生成${count}个${chinese}充能球`, (me) =>
    channel(me, orb, count),
  );
}

/** `name` is the card's, in the plural where there are several. */
export function makes(
  id: string,
  name: Wording,
  count: number,
  pile: Extract<Destination, 'hand' | 'draw'>,
): Deed {
  const [english, chinese] = pile === 'hand' ? ['hand', '手牌'] : ['draw pile', '抽牌堆'];
  return deed(`your ${english} gets ${count} ${name[0]}`, `${chinese}中加入${count}张${name[1]}`, (me) =>
    createCard(me, token(me, id), pile, count),
  );
}
