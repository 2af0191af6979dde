import {
  addAmount,
  amountOf,
  applyPower,
  choose,
  deadly,
  escape,
  type Foe,
  has,
  livingFoes,
  livingHeroes,
  type MonsterRecipe,
  printCard,
  removeHeld,
  scaled,
  scaledHp,
  summonFoe,
  token,
  tough,
} from '../../fight';
import type { Monsters } from '../records';
import {
  acts,
  adds,
  anyOf,
  atRandom,
  attacks,
  freeSlotBeside,
  gains,
  grows,
  guards,
  heals,
  inflicts,
  inOrder,
  noRepeat,
  quietly,
  sleeps,
  twiceAtMost,
} from './moves';
import { aimAtEachPlayer } from './per-player';
import { revival } from './revivals';
import { stealCards } from './thefts';

const insatiableThrash = [attacks(deadly(8, 9), 2)];
const skitterOrBite = noRepeat('SKITTER_MOVE', 'MANDIBLES_MOVE');
const obscuraPicks = noRepeat('PIERCING_GAZE_MOVE', 'SAIL_MOVE', 'HARDENING_STRIKE_MOVE');

function layEggs(ovicopter: Foe, count: number): void {
  for (let left = count; left > 0; left--) {
    const slot = freeSlotBeside(ovicopter, [-1, -2, -3, -4, -5]);
    if (slot !== undefined) summonFoe(ovicopter.fight, { id: 'TOUGH_EGG', slot });
  }
}

function hatch(egg: Foe): void {
  for (const held of egg.powers) if (!held.trait.minion) removeHeld(egg, held);
  const hp = egg.fight.random.between(scaled(egg, tough(19, 20)), scaled(egg, tough(22, 23)));
  egg.hp = egg.maxHp = scaledHp(egg, hp);
}

function wail(obscura: Foe, amount: number): void {
  for (const foe of livingFoes(obscura.fight)) applyPower(foe, 'STRENGTH', amount, obscura);
}

function spitPheromones(foe: Foe): void {
  const hiveGrows = amountOf(foe, 'PERSONAL_HIVE') < 3;
  if (hiveGrows) applyPower(foe, 'PERSONAL_HIVE', 1, foe);
  applyPower(foe, 'STRENGTH', hiveGrows ? 1 : 2, foe);
}

/** The segments have even HP, and no two the same. */
function evenOutHp(foe: Foe): void {
  const even = (hp: number): number => hp + (hp % 2);
  const [least, most] = foe.def.hp.map((hp) => scaledHp(foe, scaled(foe, hp)));
  const taken = foe.fight.foes.filter((other) => other !== foe).map(({ maxHp }) => maxHp);
  let hp = even(foe.maxHp);
  while (taken.includes(hp)) hp = hp + 2 > most! ? even(least!) : hp + 2;
  foe.hp = foe.maxHp = hp;
}

const segmentPicks = noRepeat('WRITHE_MOVE', 'CONSTRICT_MOVE', 'BULK_MOVE');
const segment: MonsterRecipe = {
  name: 'Decimillipede',
  zh: '残杀千足虫',
  hp: [tough(40, 46), tough(46, 52)],
  powers: { REATTACH: 25 },
  enters: evenOutHp,
  ...inOrder({
    WRITHE_MOVE: { zh: '扭动', does: [attacks(deadly(5, 6), 2)] },
    CONSTRICT_MOVE: { zh: '紧缠', does: [attacks(deadly(8, 9)), inflicts('WEAK', 1)] },
    BULK_MOVE: { zh: '胀大', does: [attacks(deadly(6, 7)), grows(2)], next: 'WRITHE_MOVE' },
    DEAD_MOVE: { zh: '死亡', does: [], whileDead: true },
    REATTACH_MOVE: {
      zh: '接续',
      does: [acts('heal', (foe) => (foe.hp = Math.min(foe.maxHp, amountOf(foe, 'REATTACH'))))],
      whileDead: true,
      next: segmentPicks,
    },
  }),
  first: segmentPicks,
};

/** What each Curse of Knowledge offers beside Disintegration, whose damage rises by one each time. */
const CURSES = [
  ['MIND_ROT', 1],
  ['SLOTH', 3],
  ['WASTE_AWAY', 1],
] as const;

function curse({ fight, memo }: Foe): void {
  const [other, amount] = CURSES[Math.min(memo, CURSES.length - 1)]!;
  const damage = 6 + memo;
  for (const hero of livingHeroes(fight)) {
    const { def, vars } = token(hero, 'DISINTEGRATION');
    const offer = [printCard(def, false, { ...vars, DisintegrationPower: damage }), token(hero, other)];
    for (const card of choose(hero, 'suffer', offer))
      applyPower(hero, card.def.id, card.def === def ? damage : amount, hero);
  }
}

export const hiveMonsters: Monsters = {
  BOWLBUG_EGG: {
    name: 'Bowlbug (Egg)',
    zh: '盛碗虫（卵）',
    hp: [tough(21, 23), tough(22, 24)],
    ...inOrder({ BITE_MOVE: { zh: '啃咬', does: [attacks(deadly(7, 8)), guards(deadly(7, 8))] } }),
  },
  BOWLBUG_NECTAR: {
    name: 'Bowlbug (Nectar)',
    zh: '盛碗虫（蜜）',
    hp: [tough(35, 36), tough(38, 39)],
    ...inOrder({
      THRASH_MOVE: { zh: '撕扯', does: [attacks(3)] },
      BUFF_MOVE: { zh: '强化', does: [grows(deadly(15, 16))] },
      THRASH2_MOVE: { zh: '撕扯', does: [attacks(3)], next: 'THRASH2_MOVE' },
    }),
  },
  BOWLBUG_ROCK: {
    name: 'Bowlbug (Rock)',
    zh: '盛碗虫（石）',
    hp: [tough(45, 46), tough(48, 49)],
    powers: { IMBALANCED: 1 },
    ...inOrder({ HEADBUTT_MOVE: { zh: '头槌', does: [attacks(deadly(15, 16))] } }),
  },
  BOWLBUG_SILK: {
    name: 'Bowlbug (Silk)',
    zh: '盛碗虫（丝）',
    hp: [tough(40, 41), tough(43, 44)],
    ...inOrder({
      TOXIC_SPIT_MOVE: { zh: '毒性喷吐', does: [inflicts('WEAK', 1)] },
      THRASH_MOVE: { zh: '撕扯', does: [attacks(deadly(4, 5), 2)] },
    }),
  },
  CHOMPER: {
    zh: '啃咬机',
    hp: [tough(60, 63), tough(64, 67)],
    powers: { ARTIFACT: 2 },
    ...inOrder({
      CLAMP_MOVE: { zh: '猛夹', does: [attacks(deadly(8, 9), 2)] },
      SCREECH_MOVE: { zh: '尖锐鸣叫', does: [adds('DAZED', 3)] },
    }),
    first: anyOf('CLAMP_MOVE', 'SCREECH_MOVE'),
  },
  TUNNELER: {
    zh: '地道虫',
    hp: [tough(87, 92), tough(87, 92)],
    afterStun: () => 'BITE_MOVE',
    ...inOrder({
      BITE_MOVE: { zh: '啃咬', does: [attacks(deadly(13, 15))] },
      BURROW_MOVE: { zh: '钻洞', does: [gains('BURROWED', 1), guards(tough(32, 37))] },
      BELOW_MOVE: {
        name: 'Attack from Below',
        zh: '下方攻击',
        does: [attacks(deadly(23, 26))],
        next: 'BELOW_MOVE',
      },
    }),
  },
  EXOSKELETON: {
    zh: '外骨骼虫',
    hp: [tough(24, 26), tough(28, 30)],
    powers: { HARD_TO_KILL: 9 },
    first: anyOf('SKITTER_MOVE', 'MANDIBLES_MOVE', 'ENRAGE_MOVE'),
    moves: atRandom(skitterOrBite, {
      SKITTER_MOVE: { zh: '忙乱', does: [attacks(1, deadly(3, 4))] },
      MANDIBLES_MOVE: { zh: '啃食', does: [attacks(deadly(8, 9))], next: 'ENRAGE_MOVE' },
      ENRAGE_MOVE: { zh: '激怒', does: [grows(2)] },
    }),
  },
  HUNTER_KILLER: {
    zh: '猎人杀手',
    hp: [tough(121, 126), tough(121, 126)],
    first: 'TENDERIZING_GOOP_MOVE',
    moves: atRandom([...noRepeat('BITE_MOVE'), ...twiceAtMost('PUNCTURE_MOVE')], {
      TENDERIZING_GOOP_MOVE: { zh: '嫩化黏液', does: [inflicts('TENDER', 1)] },
      BITE_MOVE: { zh: '啃咬', does: [attacks(deadly(17, 19))] },
      PUNCTURE_MOVE: { zh: '刺穿', does: [attacks(deadly(7, 8), 3)] },
    }),
  },
  LOUSE_PROGENITOR: {
    zh: '虱虫之祖',
    hp: [tough(134, 138), tough(136, 141)],
    powers: { CURL_UP: tough(14, 18) },
    ...inOrder({
      WEB_CANNON_MOVE: { zh: '吐网炮', does: [attacks(deadly(9, 10)), inflicts('FRAIL', 2)] },
      CURL_AND_GROW_MOVE: {
        name: 'Curl and Grow',
        zh: '蜷身成长',
        does: [guards(tough(14, 18)), grows(deadly(5, 7))],
      },
      POUNCE_MOVE: { zh: '猛扑', does: [attacks(deadly(14, 16))] },
    }),
  },
  MYTE: {
    zh: '异螨',
    hp: [tough(61, 64), tough(67, 69)],
    ...inOrder({
      TOXIC_MOVE: { name: 'Toxic Cornucopia', zh: '浓毒', does: [adds('TOXIC', 2, 'hand')] },
      BITE_MOVE: { zh: '啃咬', does: [attacks(deadly(13, 15))] },
      SUCK_MOVE: { zh: '吸吮', does: [attacks(deadly(4, 6)), grows(deadly(2, 3))] },
    }),
    first: anyOf('TOXIC_MOVE', 'SUCK_MOVE'),
  },
  OVICOPTER: {
    zh: '直飞产卵虫',
    hp: [tough(124, 126), tough(130, 132)],
    ...inOrder({
      LAY_EGGS_MOVE: { zh: '产卵', does: [acts('summon', layEggs, 3)] },
      SMASH_MOVE: { zh: '猛砸', does: [attacks(deadly(16, 17))] },
      TENDERIZER_MOVE: {
        zh: '嫩化',
        does: [attacks(deadly(7, 8)), inflicts('VULNERABLE', 2)],
        next: ({ fight }) => (livingFoes(fight).length <= 3 ? 'LAY_EGGS_MOVE' : 'NUTRITIONAL_PASTE_MOVE'),
      },
      NUTRITIONAL_PASTE_MOVE: { zh: '高营养糊糊', does: [grows(deadly(3, 4))], next: 'SMASH_MOVE' },
    }),
  },
  TOUGH_EGG: {
    zh: '结实的卵',
    hp: [tough(14, 15), tough(18, 19)],
    powers: { HATCH: 2, MINION: 1 },
    ...inOrder({
      HATCH_MOVE: { zh: '孵化', does: [acts('summon', hatch)] },
      NIBBLE_MOVE: { zh: '啃咬', does: [attacks(deadly(4, 5))], next: 'NIBBLE_MOVE' },
    }),
  },
  SLUMBERING_BEETLE: {
    zh: '熟睡甲虫',
    hp: [tough(86, 89), tough(86, 89)],
    powers: { PLATING: tough(15, 18), SLUMBER: 3 },
    afterStun: () => 'ROLL_OUT_MOVE',
    ...inOrder({
      SNORE_MOVE: {
        zh: '打鼾',
        does: [sleeps],
        next: (foe) => (has(foe, 'SLUMBER') ? 'SNORE_MOVE' : 'ROLL_OUT_MOVE'),
      },
      ROLL_OUT_MOVE: { zh: '出击', does: [attacks(deadly(16, 18)), grows(2)], next: 'ROLL_OUT_MOVE' },
    }),
  },
  SPINY_TOAD: {
    zh: '棘刺蟾蜍',
    hp: [tough(116, 121), tough(119, 124)],
    ...inOrder({
      PROTRUDING_SPIKES_MOVE: { zh: '伸出尖刺', does: [gains('THORNS', 5)] },
      SPIKE_EXPLOSION_MOVE: {
        zh: '尖刺爆破',
        does: [attacks(deadly(23, 25)), quietly((foe) => addAmount(foe, 'THORNS', -5))],
      },
      TONGUE_LASH_MOVE: { zh: '吐舌', does: [attacks(deadly(17, 19))] },
    }),
  },
  THE_OBSCURA: {
    zh: '胧光怪',
    hp: [tough(123, 129), tough(123, 129)],
    first: 'ILLUSION_MOVE',
    moves: atRandom(obscuraPicks, {
      ILLUSION_MOVE: {
        zh: '幻象',
        does: [acts('summon', ({ fight, slot }) => summonFoe(fight, { id: 'PARAFRIGHT', slot: slot - 1 }))],
      },
      PIERCING_GAZE_MOVE: { zh: '锐利凝视', does: [attacks(deadly(10, 11))] },
      SAIL_MOVE: { zh: '起航', does: [acts('buff', wail, 3)] },
      HARDENING_STRIKE_MOVE: { zh: '硬化攻击', does: [attacks(deadly(6, 7)), guards(deadly(6, 7))] },
    }),
  },
  PARAFRIGHT: {
    zh: '寄生惧魔',
    hp: [21, 21],
    powers: { ILLUSION: 1, MINION: 1 },
    ...inOrder({
      SLAM_MOVE: { zh: '砸击', does: [attacks(deadly(16, 17))], next: 'SLAM_MOVE' },
      REVIVE_MOVE: revival,
    }),
  },
  THIEVING_HOPPER: {
    zh: '偷窃草蜢',
    hp: [tough(79, 84), tough(79, 84)],
    powers: { ESCAPE_ARTIST: 5 },
    // Knocked down, it skips the move that it lost.
    afterStun: ({ move: { next } }) => (typeof next === 'string' ? next : 'ESCAPE_MOVE'),
    ...inOrder({
      THIEVERY_MOVE: { zh: '偷盗', does: [acts('debuff', stealCards), attacks(deadly(17, 19))] },
      FLUTTER_MOVE: { zh: '振翅', does: [gains('FLUTTER', 5)] },
      HAT_TRICK_MOVE: { zh: '帽子戏法', does: [attacks(deadly(21, 23))] },
      NAB_MOVE: { zh: '抢夺', does: [attacks(deadly(14, 16))] },
      ESCAPE_MOVE: { zh: '逃跑', does: [acts('escape', escape)], next: 'ESCAPE_MOVE' },
    }),
  },

  // Elites
  DECIMILLIPEDE_SEGMENT_FRONT: segment,
  DECIMILLIPEDE_SEGMENT_MIDDLE: segment,
  DECIMILLIPEDE_SEGMENT_BACK: segment,
  ENTOMANCER: {
    zh: '蜂群术士',
    hp: [tough(145, 165), tough(145, 165)],
    powers: { PERSONAL_HIVE: 1 },
    ...inOrder({
      BEES_MOVE: { name: 'Beeeees!', zh: '蜜——蜂——！', does: [attacks(3, deadly(7, 8))] },
      SPEAR_MOVE: { name: 'Spear!', zh: '矛击！', does: [attacks(deadly(18, 20))] },
      PHEROMONE_SPIT_MOVE: { zh: '喷射信息素', does: [acts('buff', spitPheromones)] },
    }),
  },
  INFESTED_PRISM: {
    zh: '感染棱柱',
    hp: [tough(161, 171), tough(161, 171)],
    powers: { VITAL_SPARK: deadly(2, 3) },
    ...inOrder({
      JAB_MOVE: { zh: '刺击', does: [attacks(deadly(15, 17))] },
      RADIATE_MOVE: { zh: '辐射', does: [attacks(deadly(11, 13)), guards(deadly(11, 13))] },
      WHIRLWIND_MOVE: { zh: '旋风', does: [attacks(deadly(5, 6), 3)] },
      PULSATE_MOVE: {
        zh: '脉动',
        does: [attacks(deadly(8, 10)), guards(tough(20, 22)), gains('VITAL_SPARK', deadly(2, 3))],
      },
    }),
  },

  // Bosses
  CRUSHER: {
    zh: '碾碎爪',
    hp: [tough(209, 219), tough(209, 219)],
    powers: { BACK_ATTACK_LEFT: 1, CRAB_RAGE: 1 },
    ...inOrder({
      THRASH_MOVE: { zh: '撕扯', does: [attacks(deadly(12, 14))] },
      ENLARGING_STRIKE_MOVE: { zh: '巨化打击', does: [attacks(4)] },
      BUG_STING_MOVE: {
        zh: '虫蛰',
        does: [attacks(deadly(6, 7), 2), inflicts('WEAK', 2), inflicts('FRAIL', 2)],
      },
      ADAPT_MOVE: { zh: '适应', does: [grows(deadly(2, 3))] },
      GUARDED_STRIKE_MOVE: { zh: '戒备打击', does: [attacks(deadly(12, 14)), guards(18)] },
    }),
  },
  ROCKET: {
    zh: '火箭',
    hp: [tough(199, 209), tough(199, 209)],
    powers: { BACK_ATTACK_RIGHT: 1, CRAB_RAGE: 1 },
    enters(rocket) {
      for (const hero of rocket.fight.heroes) applyPower(hero, 'SURROUNDED', 1, rocket);
    },
    ...inOrder({
      TARGETING_RETICLE_MOVE: { zh: '瞄准十字', does: [attacks(deadly(3, 4))] },
      PRECISION_BEAM_MOVE: { zh: '精准光束', does: [attacks(deadly(18, 20))] },
      CHARGE_UP_MOVE: { zh: '蓄能', does: [grows(deadly(2, 3))] },
      LASER_MOVE: { zh: '激光', does: [attacks(deadly(31, 35))] },
      RECHARGE_MOVE: { zh: '重新充能', does: [sleeps] },
    }),
  },
  KNOWLEDGE_DEMON: {
    zh: '知识恶魔',
    hp: [tough(379, 399), tough(379, 399)],
    asks: true,
    ...inOrder({
      CURSE_OF_KNOWLEDGE_MOVE: {
        name: 'Curse of Knowledge',
        zh: '知识的诅咒',
        does: [acts('debuff', curse)],
        counted: true,
      },
      SLAP_MOVE: { zh: '抽打', does: [attacks(deadly(17, 18))] },
      KNOWLEDGE_OVERWHELMING_MOVE: { zh: '知识过载', does: [attacks(deadly(8, 9), 3)] },
      PONDER_MOVE: {
        zh: '思考',
        does: [attacks(deadly(11, 13)), heals(30), grows(deadly(2, 3))],
        next: ({ memo }) => (memo < CURSES.length ? 'CURSE_OF_KNOWLEDGE_MOVE' : 'SLAP_MOVE'),
      },
    }),
  },
  THE_INSATIABLE: {
    zh: '无厌沙虫',
    hp: [tough(321, 341), tough(321, 341)],
    ...inOrder({
      LIQUIFY_GROUND_MOVE: {
        zh: '液化地面',
        does: [
          acts('buff', (foe, turns) => aimAtEachPlayer(foe, 'SANDPIT', turns), 4),
          adds('FRANTIC_ESCAPE', 3, 'draw'),
          adds('FRANTIC_ESCAPE', 3),
        ],
      },
      THRASH_MOVE: { zh: '撕扯', does: insatiableThrash },
      LUNGING_BITE_MOVE: { zh: '前扑啃咬', does: [attacks(deadly(28, 31))] },
      SALIVATE_MOVE: { zh: '分泌唾液', does: [grows(deadly(2, 3))] },
      THRASH_MOVE_2: { zh: '撕扯', does: insatiableThrash, next: 'THRASH_MOVE' },
    }),
  },
};
