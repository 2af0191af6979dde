import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orderLabel, orderSchema, orderText } from '#shared/orders';
import type { Snapshot } from '#shared/snapshot';
import { setLanguage } from '#shared/text';
import { LEXICONS } from './dictionary';
import { possibleOrders } from './possible-orders';
import { readOrders } from './read-orders';
import { displacedBy, endingOf, isEndedBy, mergeOrders } from './standing-orders';
import { phrasesIn } from './vocabulary/lexicon';

const enemy = (key, id, name, hp, damage?) => ({
  ...{ key, id, name, hp, maxHp: hp, block: 0, alive: hp > 0 },
  intents: [damage ? { kind: 'attack', damage } : { kind: 'buff' }],
});
const fight = (...enemies) => ({ game: 'sts2', screen: 'combat', combat: { enemies } }) as Snapshot;
const english = fight(
  enemy('dead', 'NIBBIT', 'Nibbit', 0),
  enemy('a', 'CALCIFIED_CULTIST', 'Calcified Cultist', 30, 11),
  enemy('b', 'DAMP_CULTIST', 'Damp Cultist', 40),
  enemy('c', 'LEAF_SLIME_S', 'Leaf Slime (S)', 8),
);
const chinese = fight(
  enemy('a', 'CULTIST', '邪教徒', 30, 11),
  enemy('b', 'CULTIST', '邪教徒', 40),
  enemy('c', 'LEAF_SLIME_S', '树叶史莱姆（小）', 8),
);

/** Orders as `kind:subject`, then what ends as `-kind`, then the direction as `!direction`. */
function short(text, snapshot = /\p{Script=Han}/u.test(text) ? chinese : english) {
  const { orders, ends, direction } = readOrders(text, snapshot);
  const subject = (order) => order.enemies?.map((each) => each.enemy).join('') ?? endingOf(order).about;
  return [
    ...orders.map((order) => [order.kind, subject(order)].filter(Boolean).join(':')),
    ...ends.map(({ kind }) => `-${kind}`),
    ...(direction ? [`!${direction}`] : []),
  ].join(' ');
}

const READINGS = {
  'target:a': [
    '  FOCUS the LEFT one!\r\n',
    'kill the one that is attacking',
    'hit the calcified guy',
    'get the one hitting for 11',
    'atack the calcifeid cultist',
    'focus calc',
    'right, kill the left one',
    'no, the left one',
    '把左边的杀了',
    '左边的先打',
    '打要攻击的那个',
    '我防御你打左边',
    'hit whoever is swinging for 11',
    'kill the 30 hp guy, he scares me',
    '先殺左邊那隻',
    '先杀要打11的那个',
    '左边的快死了，补一下',
  ],
  'target:b': [
    'Focus the right cultist',
    'damp cultist first',
    "I'll kill the slime, you take out the damp cultist",
    'wait, kill cultist 2',
    'go after the big one',
    'all damage on the middle one',
    'kill the one with 40 hp',
    'keep hitting the damp one',
    'why don’t you attack the damp cultist?',
    '集火右边的邪教徒',
    '先打2号',
    '打血最多的',
    'the damp cultist is low, kill it',
    'damp is almost dead finish him',
    'lets both go on teh damp one',
    'kill whichever one has 40 hp',
    'kill the slime, no wait, the damp one',
    'it would be nice if you could hit the one with the most hp',
    'hit the second from the right',
  ],
  'target:c': [
    'kill the slime right now',
    'can you hit the weakest?',
    'the slime is almost dead, finish it off',
    'slime needs to die',
    'ouch! kill the slime because it annoys me',
    'kill the slime if you can',
    'kill the slime, ok?',
    'the slime, kill it',
    'take the slime down 🙂',
    '先打史莱姆',
    '能不能先打残血的？',
    '可以打史莱姆吗',
    '史莱姆快死了，打它',
    'killl the slimeee',
    'you should be hitting the slime, he hits like a truck',
    'kill the slime so we can block',
    'kill the slime, we need to survive',
    'kill the slime i have no block',
    'next, hit the slime',
    'I was wrong, kill the slime',
    '先focus史莱姆吧',
    '先挑血少的打',
  ],
  'target:a killOrder:bc': ['kill them left to right', '从左往右打'],
  'target:c -target': ['kill the slime instead of the damp cultist', 'not the damp one, the slime'],
  'target:c killOrder:ab': [
    'kill the slime, then the left one, then the damp cultist',
    '先打史莱姆再打左边然后打中间',
  ],
  'target:c killOrder:b': ['slime first then damp', 'kill the slime and then the damp cultist'],
  'spare:c -target': [
    "don't hit the slime",
    'attack anything except the slime',
    'hit anyone but the slime',
    'leave the slime alone',
    'leave the slime to me',
    'stop attacking the slime',
    'save the slime for last',
    'can you not attack the slime?',
    '别打史莱姆',
    '史莱姆别打',
    '史莱姆你别打',
    '除了史莱姆都可以打',
    '史莱姆留给我',
    '先别打史莱姆了',
  ],
  'spare:a spare:c -target -target': ["don't attack the left one or the slime"],
  'spare:c target:a -target': ['别打史莱姆，打左边的', '别打右边打左边'],
  '-target': ['stop focusing the slime'],
  '-target -spare': ['forget what I said about the slime'],
  'stance:defend': [
    'block that big attack',
    'stack block',
    'play your block cards',
    'block',
    'play it safe',
    'focus on blocking',
    "I'm low, can you block?",
    'just defned this turn',
    '这回合防守',
    '该防御了',
    '稳一点',
    'im low block pls',
    'play it really safe',
    'blocking would be wise',
    'it would be nice if you blocked',
    'blovk until I have my combo',
    'block now, kill the slime later',
    '不能不防',
    '對面好痛 疊點甲',
  ],
  'stance:attack': ['go all in', 'be more aggressive', 'focus on damage', '全力输出'],
  'stance:attack -stance': ["don't block, just attack", 'dont block just attack'],
  holdPotions: [
    'don’t use potions',
    'no potions',
    'save your potions for the boss',
    'stop wasting potions',
    'save the potions, we need them for the boss',
    '药水留着别用',
    '不要喝药',
    '别乱用药水',
    '药留着后面打精英',
    'we can do this without potions',
    "hold onto that potion we'll need it",
  ],
  '-holdPotions': [
    'use your potions',
    'throw a potion at him',
    'no need to save potions',
    'feel free to drink a potion',
    '可以用药水了',
    '把药喝了',
    '药水不用留了',
    'forget what i said about the potions',
  ],
  'stance:defend holdPotions': ['play defensively and save your potions'],
  saveGold: ['save your gold', "don't buy anything", '别乱花钱', '钱留着'],
  'route:shop': [
    'take the shop path',
    'I want to go to the shop',
    'can we go to a shop?',
    'shop next',
    'head for the shop',
    'next stop shop',
    '去商店删牌',
    '走商店那条路',
  ],
  'route:rest avoid:elite -route': ["let's go to the campfire, not the elite"],
  'avoid:elite -route': [
    'avoid elites',
    'no more elites',
    "let's not fight the elite",
    '别去精英',
    '不打精英',
    '避开精英',
    '精英就别碰了',
    'elites are too risky, skip them',
    'i dont wanna fight elites',
  ],
  '-stance': ['dont play so defensive'],
  '-avoid': ['stop avoiding elites', 'elites are fine now', '精英可以打了'],
  vulnerableFirst: ['apply vulnerable first', 'vuln first then attack', '先上易伤再打', '先把易伤挂了'],
  'theme:poison': ['go for poison', 'build a poison deck', 'pick poison cards', '走毒流'],
  'theme:block': ['build around block'],
  wait: [
    'stop!',
    'hold on let me go first',
    'w8 for me',
    'wait for my bash',
    'wait till I have drawn',
    'wait for me',
    'let me go first',
    'hold on',
    "don't play yet",
    '等我',
    '让我先出',
    '先别出牌',
    'waaait',
    'hang on, I need to read this',
    "don't play until I say so",
    '稍等，我接个电话',
  ],
  '-wait !goAhead': ['go ahead', "don't wait for me", 'you go first', '不用等我', '你先出'],
  '!pause': ['pause', '暂停', 'pause 2 min'],
  '!undo': ['never mind', '撤销'],
  'lead:teammate': ['you lead', 'you pick the path', "I'll follow you", '你来带路'],
  'lead:player': ['follow me', 'let me lead', '跟我走'],
  'firstAtChests:teammate': ['you pick first', '宝箱你先选'],
  'firstAtChests:player': ['let me pick first'],
  '': [
    'should we focus the slime?',
    'kill the slime?',
    'why did you attack the left one',
    'I will block',
    'nice block',
    'this potion is useless',
    'ouch, big hit',
    'the left one is attacking',
    'attacking the slime',
    'you attacked the slime',
    "I'll kill the slime and block",
    "I'll take the left one, then the slime",
    'if it buffs, kill the slime',
    'kill the slime next turn',
    'kill the slime, just kidding',
    'kill the slime, never mind',
    'my friend said: kill the slime',
    'kill the slime with a banana',
    'focus the nibbit',
    'kill the cultist',
    'kill the big one on the left',
    'your attack',
    'attack incoming',
    'block, attack',
    'kill the slime or the damp one',
    'that shop was great',
    'black',
    'kill the rest',
    'kill the elite',
    'focus fire please',
    'brb, need to go to the store',
    'the slime has low block',
    'i want to play a poison deck',
    "i'll just block",
    'im low on block',
    'the shop is ok',
    'I need block',
    'you never block',
    '右边的要攻击',
    '左边的要攻击了',
    '要不要去商店',
    '我来打左边的',
    '你打了左边的',
    '左边的不攻击',
    '打得好',
    '不用了',
    'cancel',
    '如果能杀就打左边',
    '打左边还是右边',
    'kill slime i was wrong about that',
    'kill the slime, that was daft of me',
    'kill the slime... actually hmm',
    'kill the slime, no',
    'kill the slime i take it back',
    'kill the slime, let me think',
    'hit the slime and we die',
    'may I hit the slime',
    "I don't want to hit the slime",
    'you should have attacked the slime',
    '5 block',
    'going all in',
    '打左边，不打了',
    '你能打死左边的吗',
    'kill the slime. or should we block?',
    'kill the slime 🙄',
    'attack the slime is a daft plan',
    'we could kill the slime but it is tiny',
    "I'd block but I have no cards",
    'the slime is worse than the damp one, kill it',
    'you block too much',
    'you hit really hard',
    'that is a big attack',
    'nice, you hit the slime',
    'wait, that was great',
    "we're dead without potions",
    '打左边，算了',
    '你把左边的打死了',
    '打史莱姆左边的',
    '防御我没有',
  ],
};

describe('readOrders', () => {
  it.each(Object.entries(READINGS).flatMap(([reading, lines]) => lines.map((line) => [line, reading])))(
    'reads %j as "%s"',
    (line, reading) => expect(short(line)).toBe(reading),
  );

  it('knows an enemy by its name in the other language', () => {
    expect(short('打史莱姆', english)).toBe('target:c');
    expect(short('kill the slime', chinese)).toBe('target:c');
  });

  it.each([
    ['kill the cultist', ['Focus Calcified Cultist', 'Focus Damp Cultist']],
    ['should we go to the shop?', ['To a shop']],
    ["I'll take the slime", ['Spare Leaf Slime (S)']],
    ['maybe block', ['Defend']],
    ['the slime is ugly', []],
  ])('offers buttons for "%s"', (line, labels) =>
    expect(readOrders(line, english).suggestions.map(orderLabel)).toEqual(labels),
  );

  it.each([
    ['what are you going to play?', 'plan'],
    ["what's the plan", 'plan'],
    ['你打算出什么', 'plan'],
    ['why?', 'why'],
    ['为什么打左边', 'why'],
    ['why not kill the slime', undefined],
    ['what did you play', undefined],
  ])('hears what "%s" asks', (line, asks) => expect(readOrders(line, english).asks).toBe(asks));

  const phrase = fc.constantFrom(
    ...LEXICONS.flatMap((lexicon) => Object.values(lexicon).map((phrases) => phrasesIn(phrases)[0])),
    ...'slime damp nibbit , . ? kill the'.split(' '),
  );
  const line = fc.array(fc.oneof({ arbitrary: phrase, weight: 9 }, { arbitrary: fc.string(), weight: 1 }), {
    maxLength: 5,
  });

  it('gives valid orders that agree with each other, about the living only', () => {
    const property = fc.property(line, (phrases) => {
      const { orders, suggestions } = readOrders(phrases.join(' '), english);
      for (const order of [...orders, ...suggestions])
        expect(JSON.stringify(orderSchema.parse(order))).not.toContain('dead');
      expect(mergeOrders([], { orders, ends: [] })).toEqual(orders);
      expect(orders.length * suggestions.length).toBe(0);
    });
    fc.assert(property, { seed: 4, numRuns: 1500 });
  });

  it('gives no order once an unknown word is inside the clause', () => {
    const plain = fc.constantFrom(
      'kill the slime',
      'save your potions',
      'go to the shop',
      'do not hit the damp one',
    );
    const property = fc.property(plain, fc.nat(5), (text, at) => {
      expect(readOrders(text.split(' ').toSpliced(at, 0, 'zorp').join(' '), english).orders).toEqual([]);
    });
    fc.assert(property, { seed: 5 });
  });
});

describe('standing orders', () => {
  const after = (...lines) =>
    lines.reduce((standing, line) => mergeOrders(standing, readOrders(line, english)), []).map(orderLabel);
  const possible = possibleOrders(english, { coop: true });

  it('takes back only the order that is refused', () => {
    expect(after('kill the slime', 'stop focusing the damp one')).toEqual(['Focus Leaf Slime (S)']);
    expect(after('kill the slime', "don't hit the slime")).toEqual(['Spare Leaf Slime (S)']);
    expect(after('slime first, then damp', 'spare the damp one')).toEqual([
      'Focus Leaf Slime (S)',
      'Spare Damp Cultist',
    ]);
    expect(after('avoid elites', 'avoid shops', 'go to an elite')).toEqual(['Avoid shops', 'To an elite']);
    expect(after('block', 'save gold', 'do whatever you want')).toEqual([]);
  });

  it('keeps the newest order, and nothing that it displaces', () => {
    const property = fc.property(fc.array(fc.constantFrom(...possible), { minLength: 1 }), (orders) => {
      const standing = mergeOrders([], { orders, ends: [] });
      expect(standing.pop()).toBe(orders.at(-1));
      expect(
        standing.filter((order) => displacedBy(orders.at(-1)!).some((ending) => isEndedBy(order, ending))),
      ).toEqual([]);
    });
    fc.assert(property, { seed: 6 });
  });

  it.each(['zh', 'en'] as const)('words every possible order in its own way in %s', (language) => {
    setLanguage(language);
    for (const word of [orderLabel, orderText])
      expect(new Set(possible.map(word)).size).toBe(possible.length);
  });
});
