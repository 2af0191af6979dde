// The plain parts of cards and potions, in the game's usual keywords.
import type { Language } from '#shared/text';
import { rulebook } from '../content';
import type { Destination, Effect, OrbId, Recipient } from '../fight';
import { titled, type Wording } from '../names';
import { both, counted, icons, inLanguage, nameOf } from './phrasing';
import { KEYWORD_POWERS, powerName, powerText } from './powers';

const ORBS: Record<OrbId, string> = {
  LIGHTNING: '闪电',
  FROST: '冰霜',
  DARK: '黑暗',
  PLASMA: '等离子',
  GLASS: '玻璃',
};

export const orbName = (id: OrbId, language: Language): string => nameOf({ id, zh: ORBS[id] }, language);

const PILES: Partial<Record<Destination, Wording>> = {
  hand: ['Hand', '手牌'],
  discard: ['Discard Pile', '弃牌堆'],
};

const AIMS: Partial<Record<Recipient, Wording>> = {
  all: [' to ALL enemies', '对所有敌人'],
  random: [' to a random enemy', '随机对敌人'],
};

const OTHER_PLAYERS: Partial<Record<Recipient, Wording>> = {
  ally: ['The other player: ', '另一名玩家：'],
  party: ['Each player: ', '每名玩家：'],
};

function statChange(stat: string, { to }: Effect, change: number, forTurn: boolean): Wording {
  const [name, zh] = both((language) => powerName(rulebook.powers.get(stat), language));
  const n = Math.abs(change);
  const [span, zhSpan] = forTurn ? [' this turn', '在本回合内'] : ['', ''];
  const [verb, zhVerb] = change < 0 ? ['lose', '失去'] : ['gain', '获得'];
  const zhChange = `${zhSpan}${zhVerb}${n}点${zh}`;
  if (to === 'all') return [`ALL enemies ${verb} ${n} ${name}${span}`, `所有敌人${zhChange}`];
  if (to === 'target') return [`The enemy ${verb}s ${n} ${name}${span}`, `该敌人${zhChange}`];
  return [`${titled(verb)} ${n} ${name}${span}`, zhChange];
}

function powerPart(effect: Effect, n: number): Wording {
  const power = rulebook.powers.get(effect.id!);
  if (power.lent) return statChange(power.lent, effect, power.debuff ? -n : n, true);
  if (power.signed) return statChange(power.id, effect, n, false);
  if (power.id === 'ENERGY_NEXT_TURN')
    return [`Next turn, gain ${icons(n, '⚡')}`, `在下个回合获得${icons(n, '⚡')}`];
  const [name, zh] = both((language) => powerName(power, language));
  const [aim, zhAim] = AIMS[effect.to] ?? ['', ''];
  const atEnemy = effect.to === 'target' || aim !== '';
  const applied: Wording = atEnemy
    ? [`Apply ${n} ${name}${aim}`, `给予${zhAim.replace(/^对/, '')}${n}层${zh}`]
    : [`Gain ${n} ${name}`, `获得${n}层${zh}`];
  if (power.id in KEYWORD_POWERS || powerText(power, n, 'en') === undefined) return applied;
  const [text, zhText] = both((language) => powerText(power, n, language)!);
  return atEnemy ? [`${applied[0]}. ${text}`, `${applied[1]}。${zhText}`] : [text, zhText];
}

function createPart({ id = '', pile = 'hand' }: Effect, n: number): Wording {
  const [place, zhPlace] = PILES[pile] ?? ['Draw Pile', '抽牌堆'];
  if (id === 'COPY')
    return [`Add a copy of this card into your ${place}`, `将此牌的复制品加入你的${zhPlace}`];
  const plus = id.endsWith('+') ? '+' : '';
  const [name, zh] = both((language) => nameOf(rulebook.cards.get(id.replace('+', '')), language));
  return [`Add ${counted(n, name)}${plus} into your ${place}`, `将${n}张${zh}${plus}加入你的${zhPlace}`];
}

function action(effect: Effect, n: number): Wording | undefined {
  const { op, to, id } = effect;
  const [aim, zhAim] = AIMS[to] ?? ['', ''];
  const atEnemy = to === 'target' || aim !== '';
  const [verb, zhVerb, size] = n < 0 ? ['Lose', '失去', -n] : ['Gain', '获得', n];
  switch (op) {
    case 'attack':
    case 'damage':
      return atEnemy
        ? [`Deal ${n} damage${aim}`, `${zhAim}造成${n}点伤害`]
        : [`Take ${n} damage`, `受到${n}点伤害`];
    case 'ostyAttack':
      return [`Osty deals ${n} damage${aim}`, `奥斯提${zhAim}造成${n}点伤害`];
    case 'loseHp':
      return atEnemy
        ? [`The enemy loses ${n} HP`, `该敌人失去${n}点生命`]
        : [`Lose ${n} HP`, `失去${n}点生命`];
    case 'block':
      return [`Gain ${n} Block`, `获得${n}点格挡`];
    case 'power':
      return powerPart(effect, n);
    case 'draw':
      return [`Draw ${counted(n, 'card')}`, `抽${n}张牌`];
    case 'energy':
    case 'stars': {
      const shown = icons(size, op === 'energy' ? '⚡' : '★');
      return [`${verb} ${shown}`, zhVerb + shown];
    }
    case 'heal':
      return [`Heal ${n} HP`, `回复${n}点生命`];
    case 'maxHp':
      return [`${verb} ${size} Max HP`, `${zhVerb}${size}点最大生命`];
    case 'channel':
      return id
        ? [`Channel ${n} ${titled(id)}`, `生成${n}个${ORBS[id as OrbId]}充能球`]
        : [`Channel ${counted(n, 'random Orb')}`, `生成${n}个随机充能球`];
    case 'evoke':
      return [`Evoke your next Orb ${counted(n, 'time')}`, `激发下一个充能球${n}次`];
    case 'orbSlots':
      return [`${verb} ${counted(size, 'Orb Slot')}`, `${zhVerb}${size}个充能球栏位`];
    case 'summon':
      return [`Summon ${n}`, `召唤${n}`];
    case 'forge':
      return [`Forge ${n}`, `铸造${n}`];
    case 'create':
      return createPart(effect, n);
    case 'discard':
      return [`Discard ${counted(n, 'card')}`, `丢弃${n}张牌`];
    case 'exhaust':
      return [`Exhaust ${counted(n, 'card')}`, `消耗${n}张牌`];
    case 'special':
      return undefined;
  }
}

/** `numbers` are those that the card shows, by var. A part with a count or a condition needs its record's `text`. */
export function partText(
  effect: Effect,
  numbers: Readonly<Record<string, number>>,
  language: Language,
): string | undefined {
  const { part, amount, times, to } = effect;
  const wording = action(effect, numbers[part?.amount ?? ''] ?? amount);
  const repeats: Wording = times === 1 ? ['', ''] : [` ${times} times`, `${times}次`];
  const whose = OTHER_PLAYERS[to] ?? ['', ''];
  return wording && [whose, wording, repeats].map((piece) => inLanguage(piece, language)).join('');
}
