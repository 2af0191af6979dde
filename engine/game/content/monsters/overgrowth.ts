import { deadly, type Foe, summonFoe, tough } from '../../fight';
import type { Monsters } from '../records';
import {
  acts,
  adds,
  anyOf,
  atRandom,
  attacks,
  gains,
  grows,
  guards,
  inflicts,
  inOrder,
  noRepeat,
  reels,
  sleeps,
  twiceAtMost,
} from './moves';
import { revival } from './revivals';

const axeSwing = [attacks(deadly(5, 6)), guards(deadly(5, 6))];
const repeaterBlast = [attacks(deadly(7, 8)), grows(2)];
const acidGoop = [attacks(deadly(4, 6))];
const fogmogSwipe = [attacks(deadly(8, 9)), grows(1)];
const wrigglerOpening = ({ slot }: Foe): string => (slot % 2 === 0 ? 'NASTY_BITE_MOVE' : 'WRIGGLE_MOVE');

export const overgrowthMonsters: Monsters = {
  ASSASSIN_RUBY_RAIDER: {
    name: 'Assassin Raider',
    zh: '劫掠者刺客',
    hp: [tough(18, 19), tough(23, 24)],
    ...inOrder({ KILLSHOT_MOVE: { zh: '致命射击', does: [attacks(deadly(10, 11))] } }),
  },
  AXE_RUBY_RAIDER: {
    name: 'Axe Raider',
    zh: '劫掠者斧手',
    hp: [tough(20, 21), tough(22, 23)],
    ...inOrder({
      SWING_1: { zh: '挥砍', does: axeSwing },
      SWING_2: { zh: '挥砍', does: axeSwing },
      BIG_SWING: { zh: '大力挥舞', does: [attacks(deadly(12, 13))] },
    }),
  },
  BRUTE_RUBY_RAIDER: {
    name: 'Brute Raider',
    zh: '劫掠者暴徒',
    hp: [tough(30, 31), tough(33, 34)],
    ...inOrder({
      BEAT_MOVE: { zh: '殴打', does: [attacks(deadly(7, 8))] },
      ROAR_MOVE: { zh: '怒吼', does: [grows(3)] },
    }),
  },
  CROSSBOW_RUBY_RAIDER: {
    name: 'Crossbow Raider',
    zh: '劫掠者弩手',
    hp: [tough(18, 19), tough(21, 22)],
    ...inOrder({
      RELOAD_MOVE: { zh: '装填', does: [guards(3)] },
      FIRE_MOVE: { name: 'Fire!', zh: '射击！', does: [attacks(deadly(14, 16))] },
    }),
  },
  TRACKER_RUBY_RAIDER: {
    name: 'Tracker Raider',
    zh: '劫掠者追踪手',
    hp: [tough(21, 22), tough(25, 26)],
    ...inOrder({
      TRACK_MOVE: { zh: '追踪', does: [inflicts('FRAIL', 2)] },
      HOUNDS_MOVE: {
        name: 'Unleash the Hounds',
        zh: '放狗',
        does: [attacks(1, deadly(8, 9))],
        next: 'HOUNDS_MOVE',
      },
    }),
  },
  CUBEX_CONSTRUCT: {
    zh: '方柱构装体',
    hp: [tough(65, 70), tough(65, 70)],
    powers: { ARTIFACT: 1 },
    ...inOrder({
      CHARGE_UP_MOVE: { zh: '蓄能', does: [grows(2)] },
      REPEATER_BLAST_MOVE: { zh: '重复轰击', does: repeaterBlast },
      REPEATER_BLAST_MOVE_2: { zh: '重复轰击', does: repeaterBlast },
      EXPEL_MOVE: { zh: '排出', does: [attacks(deadly(5, 6), 2)], next: 'REPEATER_BLAST_MOVE' },
    }),
  },
  FUZZY_WURM_CRAWLER: {
    zh: '毛绒伏地虫',
    hp: [tough(55, 58), tough(57, 59)],
    ...inOrder({
      FIRST_ACID_GOOP: { name: 'Acid Goop', zh: '酸液黏球', does: acidGoop },
      INHALE: { zh: '吸入', does: [grows(7)] },
      ACID_GOOP: { zh: '酸液黏球', does: acidGoop },
    }),
  },
  SHRINKER_BEETLE: {
    zh: '缩小甲虫',
    hp: [tough(38, 40), tough(40, 42)],
    ...inOrder({
      SHRINKER_MOVE: { zh: '缩小', does: [inflicts('SHRINK', -1)] },
      CHOMP_MOVE: { zh: '大啃', does: [attacks(deadly(7, 8))] },
      STOMP_MOVE: { zh: '践踏', does: [attacks(deadly(13, 14))], next: 'CHOMP_MOVE' },
    }),
  },
  NIBBIT: {
    zh: '小啃兽',
    hp: [tough(42, 44), tough(46, 48)],
    ...inOrder({
      BUTT_MOVE: { zh: '顶撞', does: [attacks(deadly(12, 13))] },
      SLICE_MOVE: {
        name: 'Hesitant Slice',
        zh: '犹豫斩击',
        does: [attacks(deadly(6, 7)), guards(tough(5, 6))],
      },
      HISS_MOVE: { zh: '哈气', does: [grows(deadly(2, 3))] },
    }),
    first: anyOf('BUTT_MOVE', 'SLICE_MOVE', 'HISS_MOVE'),
  },
  LEAF_SLIME_S: {
    name: 'Leaf Slime (S)',
    zh: '树叶史莱姆（小）',
    hp: [tough(11, 12), tough(15, 16)],
    ...inOrder({
      TACKLE_MOVE: { zh: '冲撞', does: [attacks(deadly(3, 4))] },
      GOOP_MOVE: { zh: '黏液', does: [adds('SLIMED', 1)] },
    }),
    first: anyOf('TACKLE_MOVE', 'GOOP_MOVE'),
  },
  TWIG_SLIME_S: {
    name: 'Twig Slime (S)',
    zh: '树枝史莱姆（小）',
    hp: [tough(7, 8), tough(11, 12)],
    ...inOrder({ TACKLE_MOVE: { zh: '冲撞', does: [attacks(deadly(4, 5))] } }),
  },
  LEAF_SLIME_M: {
    name: 'Leaf Slime (M)',
    zh: '树叶史莱姆（中）',
    hp: [tough(32, 33), tough(35, 36)],
    ...inOrder({
      STICKY_SHOT: { zh: '黏糊射击', does: [adds('SLIMED', 2)] },
      CLUMP_SHOT: { zh: '团块射击', does: [attacks(deadly(8, 9))] },
    }),
  },
  TWIG_SLIME_M: {
    name: 'Twig Slime (M)',
    zh: '树枝史莱姆（中）',
    hp: [tough(26, 27), tough(28, 29)],
    first: 'STICKY_SHOT_MOVE',
    moves: atRandom([...twiceAtMost('POKEY_POUNCE_MOVE'), ...noRepeat('STICKY_SHOT_MOVE')], {
      STICKY_SHOT_MOVE: { zh: '黏糊射击', does: [adds('SLIMED', 1)] },
      POKEY_POUNCE_MOVE: { zh: '戳刺扑击', does: [attacks(deadly(11, 12))] },
    }),
  },
  FLYCONID: {
    zh: '飞蝇菌子',
    hp: [tough(47, 51), tough(49, 53)],
    first: anyOf('FRAIL_SPORES_MOVE', 'SMASH_MOVE'),
    moves: atRandom(
      [
        { move: 'VULNERABLE_SPORES_MOVE', cooldown: 3 },
        { move: 'FRAIL_SPORES_MOVE', cooldown: 2 },
        ...noRepeat('SMASH_MOVE'),
      ],
      {
        VULNERABLE_SPORES_MOVE: { zh: '易伤孢子', does: [inflicts('VULNERABLE', 2)] },
        FRAIL_SPORES_MOVE: { zh: '脆弱孢子', does: [attacks(deadly(8, 9)), inflicts('FRAIL', 2)] },
        SMASH_MOVE: { zh: '猛砸', does: [attacks(deadly(11, 12))] },
      },
    ),
  },
  FOGMOG: {
    zh: '雾菇',
    hp: [tough(74, 78), tough(74, 78)],
    ...inOrder({
      ILLUSION_MOVE: {
        name: 'Illusory Spores',
        zh: '虚幻孢子',
        does: [
          acts('summon', ({ fight, slot }) => summonFoe(fight, { id: 'EYE_WITH_TEETH', slot: slot - 1 })),
        ],
      },
      SWIPE_MOVE: {
        name: 'Thwack',
        zh: '重击',
        does: fogmogSwipe,
        next: [
          { move: 'SWIPE_RANDOM_MOVE', weight: 0.4 },
          { move: 'HEADBUTT_MOVE', weight: 0.6 },
        ],
      },
      SWIPE_RANDOM_MOVE: { name: 'Thwack', zh: '重击', does: fogmogSwipe },
      HEADBUTT_MOVE: { zh: '头槌', does: [attacks(deadly(14, 16))], next: 'SWIPE_MOVE' },
    }),
  },
  EYE_WITH_TEETH: {
    name: 'Eye with Teeth',
    zh: '利齿之眼',
    hp: [6, 6],
    powers: { ILLUSION: 1, MINION: 1 },
    ...inOrder({
      DISTRACT_MOVE: { zh: '牵制', does: [adds('DAZED', 3)], next: 'DISTRACT_MOVE' },
      REVIVE_MOVE: revival,
    }),
  },
  INKLET: {
    zh: '墨宝',
    hp: [tough(11, 12), tough(17, 18)],
    powers: { SLIPPERY: 1 },
    first: anyOf('JAB_MOVE', 'WHIRLWIND_MOVE'),
    moves: {
      JAB_MOVE: {
        zh: '刺击',
        does: [attacks(deadly(3, 4))],
        next: anyOf('PIERCING_GAZE_MOVE', 'WHIRLWIND_MOVE'),
      },
      WHIRLWIND_MOVE: { zh: '旋风', does: [attacks(deadly(2, 3), 3)], next: 'JAB_MOVE' },
      PIERCING_GAZE_MOVE: { zh: '锐利凝视', does: [attacks(deadly(10, 11))], next: 'JAB_MOVE' },
    },
  },
  MAWLER: {
    zh: '蛮兽',
    hp: [tough(72, 76), tough(72, 76)],
    first: 'CLAW_MOVE',
    moves: atRandom([...noRepeat('RIP_AND_TEAR_MOVE', 'CLAW_MOVE'), { move: 'ROAR_MOVE', once: true }], {
      CLAW_MOVE: { zh: '爪击', does: [attacks(deadly(4, 5), 2)] },
      RIP_AND_TEAR_MOVE: { name: 'Rip and Tear', zh: '狂乱撕扯', does: [attacks(deadly(14, 16))] },
      ROAR_MOVE: { zh: '怒吼', does: [inflicts('VULNERABLE', 3)] },
    }),
  },
  SLITHERING_STRANGLER: {
    zh: '蛇行扼杀者',
    hp: [tough(53, 54), tough(55, 56)],
    first: 'CONSTRICT',
    moves: {
      CONSTRICT: { zh: '缠身', does: [inflicts('CONSTRICT', 3)], next: anyOf('THWACK', 'LASH') },
      THWACK: { zh: '重击', does: [attacks(deadly(7, 8)), guards(5)], next: 'CONSTRICT' },
      LASH: { zh: '甩动', does: [attacks(deadly(12, 13))], next: 'CONSTRICT' },
    },
  },
  SNAPPING_JAXFRUIT: {
    zh: '闪光贾克斯果',
    hp: [tough(31, 34), tough(33, 36)],
    ...inOrder({ ENERGY_ORB_MOVE: { zh: '能量球', does: [attacks(deadly(3, 4)), grows(2)] } }),
  },
  VINE_SHAMBLER: {
    zh: '藤蔓蹒跚者',
    hp: [tough(61, 64), tough(61, 64)],
    ...inOrder({
      SWIPE_MOVE: { zh: '挥击', does: [attacks(deadly(6, 7), 2)] },
      GRASPING_VINES_MOVE: { zh: '紧绕藤蔓', does: [attacks(deadly(8, 9)), inflicts('TANGLED', 1)] },
      CHOMP_MOVE: { zh: '大啃', does: [attacks(deadly(16, 18))] },
    }),
  },

  // Elites
  BYGONE_EFFIGY: {
    zh: '旧日雕像',
    hp: [tough(127, 132), tough(127, 132)],
    powers: { SLOW: 1 },
    ...inOrder({
      SLEEP_MOVE: { zh: '沉睡', does: [sleeps] },
      WAKE_MOVE: { zh: '苏醒', does: [grows(10)] },
      SLASHES_MOVE: { zh: '斩击', does: [attacks(deadly(13, 15))], next: 'SLASHES_MOVE' },
    }),
  },
  BYRDONIS: {
    zh: '多尼斯异鸟',
    hp: [tough(81, 90), tough(84, 90)],
    powers: { TERRITORIAL: 1 },
    ...inOrder({
      SWOOP_MOVE: { zh: '飞扑', does: [attacks(deadly(17, 19))] },
      PECK_MOVE: { zh: '啄击', does: [attacks(deadly(3, 4), 3)] },
    }),
  },
  PHROG_PARASITE: {
    zh: '异蛙寄生虫',
    hp: [tough(61, 66), tough(64, 68)],
    powers: { INFESTED: 4 },
    ...inOrder({
      INFECT_MOVE: { zh: '感染', does: [adds('INFECTION', 3)] },
      LASH_MOVE: { zh: '甩动', does: [attacks(deadly(4, 5), 4)] },
    }),
  },
  WRIGGLER: {
    zh: '扭动虫',
    hp: [tough(17, 18), tough(21, 22)],
    first: wrigglerOpening,
    moves: {
      SPAWNED_MOVE: { zh: '生成', does: [reels], next: wrigglerOpening },
      NASTY_BITE_MOVE: { zh: '污秽啃咬', does: [attacks(deadly(6, 7))], next: 'WRIGGLE_MOVE' },
      WRIGGLE_MOVE: { zh: '扭动', does: [adds('INFECTION', 1), grows(2)], next: 'NASTY_BITE_MOVE' },
    },
  },

  // Bosses
  CEREMONIAL_BEAST: {
    zh: '仪式兽',
    hp: [tough(252, 262), tough(252, 262)],
    afterStun: () => 'BEAST_CRY_MOVE',
    ...inOrder({
      STAMP_MOVE: { zh: '跺地', does: [gains('PLOW', deadly(150, 160))] },
      PLOW_MOVE: { zh: '横冲直撞', does: [attacks(deadly(18, 20)), grows(2)], next: 'PLOW_MOVE' },
      BEAST_CRY_MOVE: { zh: '野兽咆哮', does: [inflicts('RINGING', 1)] },
      STOMP_MOVE: { zh: '踩踏', does: [attacks(deadly(15, 17))] },
      CRUSH_MOVE: {
        zh: '碾碎',
        does: [attacks(deadly(17, 19)), grows(deadly(3, 4))],
        next: 'BEAST_CRY_MOVE',
      },
    }),
  },
  KIN_FOLLOWER: {
    zh: '同族信徒',
    hp: [tough(58, 62), tough(59, 63)],
    powers: { MINION: 1 },
    ...inOrder({
      QUICK_SLASH_MOVE: { zh: '快斩', does: [attacks(5)] },
      BOOMERANG_MOVE: { zh: '回旋镖', does: [attacks(2, 2)] },
      POWER_DANCE_MOVE: { zh: '力量之舞', does: [grows(deadly(2, 3))] },
    }),
    first: anyOf('QUICK_SLASH_MOVE', 'POWER_DANCE_MOVE'),
  },
  KIN_PRIEST: {
    zh: '同族神官',
    hp: [tough(190, 199), tough(190, 199)],
    ...inOrder({
      ORB_OF_FRAILTY_MOVE: {
        name: 'Orb of Frailty',
        zh: '脆弱法球',
        does: [attacks(deadly(8, 9)), inflicts('FRAIL', 1)],
      },
      ORB_OF_WEAKNESS_MOVE: {
        name: 'Orb of Weakness',
        zh: '虚弱法球',
        does: [attacks(deadly(8, 9)), inflicts('WEAK', 1)],
      },
      BEAM_MOVE: { name: 'Soul Beam', zh: '灵魂光束', does: [attacks(3, 3)] },
      RITUAL_MOVE: { name: 'Dark Ritual', zh: '黑暗仪式', does: [grows(deadly(2, 3))] },
    }),
  },
  VANTOM: {
    zh: '墨影幻灵',
    hp: [tough(173, 183), tough(173, 183)],
    powers: { SLIPPERY: tough(8, 9) },
    ...inOrder({
      INK_BLOT_MOVE: { zh: '墨迹', does: [attacks(deadly(7, 8))] },
      INKY_LANCE_MOVE: { zh: '墨水长枪', does: [attacks(deadly(6, 7), 2)] },
      DISMEMBER_MOVE: { zh: '肢解', does: [attacks(deadly(26, 30)), adds('WOUND', 3)] },
      PREPARE_MOVE: { zh: '准备', does: [grows(2)] },
    }),
  },
};
