import {
  addAmount,
  amountOf,
  type Branch,
  deadly,
  escape,
  type Foe,
  has,
  removePower,
  summonFoe,
  tough,
} from '../../fight';
import type { Monsters } from '../records';
import {
  acts,
  adds,
  anyOf,
  atRandom,
  attacks,
  attacksWith,
  dies,
  freeSlot,
  freeSlotBeside,
  gains,
  grows,
  guards,
  heals,
  inflicts,
  inOrder,
  noRepeat,
  quietly,
  reels,
  sleeps,
  twiceAtMost,
} from './moves';
import { aimAtEachPlayer } from './per-player';
import { stealGold } from './thefts';

const zoom = [attacks(deadly(14, 16))];
const steals = quietly(stealGold);
const steams = gains('STEAM_ERUPTION', 3);

function bloat(fog: Foe): void {
  const slot = freeSlotBeside(fog, [-5, -4, -3, -2, -1]);
  if (slot !== undefined) summonFoe(fog.fight, { id: 'GAS_BOMB', slot });
}

const RAT_SLOTS = [4, 3, 2, 1, 0];
const MOST_RAT_CALLS = 3;

/** After two moves of its own, and one rat at a time. Every rat's `memo` counts the pack's calls. */
function mayCallRat(rat: Foe): boolean {
  if (rat.history >> 5 === 0 || rat.memo >= MOST_RAT_CALLS || freeSlot(rat, RAT_SLOTS) === undefined)
    return false;
  // Rats pick from left to right, so a call just made still bars those to the caller's left.
  return !rat.fight.foes.some(
    ({ move, acted, slot }) => move.id === 'CALL_FOR_BACKUP_MOVE' && (!acted || slot > rat.slot),
  );
}

function callRat(rat: Foe): void {
  const { fight, memo } = rat;
  const slot = freeSlot(rat, RAT_SLOTS);
  if (slot !== undefined) summonFoe(fight, { id: 'TWO_TAILED_RAT', slot });
  for (const each of fight.foes) each.memo = memo + 1;
}

const ratPicks: Branch[] = [
  ...noRepeat('SCRATCH_MOVE', 'DISEASE_BITE_MOVE'),
  { move: 'SCREECH_MOVE', cooldown: 3 },
  { move: 'CALL_FOR_BACKUP_MOVE', once: true, weight: (rat) => (mayCallRat(rat) ? 9 : 0) },
];

function storeEruption(giant: Foe): void {
  giant.memo = amountOf(giant, 'STEAM_ERUPTION');
  removePower(giant, 'STEAM_ERUPTION');
}

export const underdocksMonsters: Monsters = {
  CORPSE_SLUG: {
    zh: '噬尸蛞蝓',
    hp: [tough(25, 27), tough(27, 29)],
    powers: { RAVENOUS: deadly(4, 5) },
    ...inOrder({
      WHIP_SLAP_MOVE: { zh: '鞭打', does: [attacks(3, 2)] },
      GLOMP_MOVE: { zh: '扑上', does: [attacks(deadly(8, 9))] },
      GOOP_MOVE: { zh: '黏液', does: [inflicts('FRAIL', 2)] },
    }),
    first: anyOf('WHIP_SLAP_MOVE', 'GLOMP_MOVE', 'GOOP_MOVE'),
  },
  SEAPUNK: {
    zh: '海洋混混',
    hp: [tough(44, 47), tough(46, 49)],
    ...inOrder({
      SEA_KICK_MOVE: { zh: '海洋踢', does: [attacks(deadly(11, 13))] },
      SPINNING_KICK_MOVE: { zh: '回旋踢', does: [attacks(2, 4)] },
      BUBBLE_BURP_MOVE: { zh: '吐泡泡', does: [guards(tough(7, 8)), grows(deadly(1, 2))] },
    }),
  },
  CALCIFIED_CULTIST: {
    zh: '钙化邪教徒',
    hp: [tough(38, 39), tough(41, 42)],
    ...inOrder({
      INCANTATION_MOVE: { zh: '念咒', does: [gains('RITUAL', 2)] },
      DARK_STRIKE_MOVE: { zh: '黑暗打击', does: [attacks(deadly(9, 11))], next: 'DARK_STRIKE_MOVE' },
    }),
  },
  DAMP_CULTIST: {
    zh: '潮湿邪教徒',
    hp: [tough(51, 52), tough(53, 54)],
    ...inOrder({
      INCANTATION_MOVE: { zh: '念咒', does: [gains('RITUAL', deadly(5, 6))] },
      DARK_STRIKE_MOVE: { zh: '黑暗打击', does: [attacks(deadly(1, 3))], next: 'DARK_STRIKE_MOVE' },
    }),
  },
  FOSSIL_STALKER: {
    zh: '化石追踪者',
    hp: [tough(51, 54), tough(53, 56)],
    powers: { SUCK: 3 },
    first: 'LATCH_MOVE',
    moves: atRandom(twiceAtMost('LATCH_MOVE', 'TACKLE_MOVE', 'LASH_MOVE'), {
      LATCH_MOVE: { zh: '缠上', does: [attacks(deadly(12, 14))] },
      TACKLE_MOVE: { zh: '冲撞', does: [attacks(deadly(9, 11)), inflicts('FRAIL', 1)] },
      LASH_MOVE: { zh: '甩动', does: [attacks(deadly(3, 4), 2)] },
    }),
  },
  GREMLIN_MERC: {
    zh: '地精佣兵',
    hp: [tough(47, 51), tough(49, 53)],
    powers: { SURPRISE: 1 },
    enters: (merc) => aimAtEachPlayer(merc, 'THIEVERY', 20),
    ...inOrder({
      GIMME_MOVE: { zh: '拿来', does: [attacks(tough(7, 8), 2), steals] },
      DOUBLE_SMASH_MOVE: { zh: '双重猛击', does: [attacks(tough(6, 7), 2), steals, inflicts('WEAK', 2)] },
      HEHE_MOVE: { zh: '嘿嘿', does: [attacks(tough(8, 9)), steals, grows(2)] },
    }),
  },
  FAT_GREMLIN: {
    zh: '胖地精',
    hp: [tough(13, 14), tough(17, 18)],
    ...inOrder({
      SPAWNED_MOVE: { name: 'Wake Up', zh: '醒来', does: [reels] },
      FLEE_MOVE: { zh: '逃跑', does: [acts('escape', escape)], next: 'FLEE_MOVE' },
    }),
  },
  SNEAKY_GREMLIN: {
    zh: '卑鄙地精',
    hp: [tough(10, 11), tough(14, 15)],
    ...inOrder({
      SPAWNED_MOVE: { name: 'Wake Up', zh: '醒来', does: [reels] },
      TACKLE_MOVE: { zh: '冲撞', does: [attacks(deadly(9, 10))], next: 'TACKLE_MOVE' },
    }),
  },
  HAUNTED_SHIP: {
    zh: '幽灵船',
    hp: [tough(63, 67), tough(63, 67)],
    ...inOrder({
      HAUNT_MOVE: { zh: '纠缠', does: [inflicts('WEAK', 3), adds('DAZED', 5)] },
      SWIPE_MOVE: { zh: '扫击', does: [attacks(deadly(13, 14))] },
      STOMP_MOVE: { zh: '践踏', does: [attacks(deadly(4, 5), 3)], next: 'SWIPE_MOVE' },
    }),
  },
  LIVING_FOG: {
    zh: '活雾',
    hp: [tough(80, 82), tough(80, 82)],
    ...inOrder({
      ADVANCED_GAS_MOVE: { zh: '先进毒气', does: [attacks(deadly(8, 9)), inflicts('SMOGGY', 1)] },
      BLOAT_MOVE: { zh: '膨胀', does: [acts('summon', bloat), attacks(deadly(5, 6))] },
      SUPER_GAS_BLAST_MOVE: { zh: '超级毒气爆炸', does: [attacks(deadly(8, 9))], next: 'BLOAT_MOVE' },
    }),
  },
  GAS_BOMB: {
    zh: '气态炸弹',
    hp: [tough(7, 8), tough(7, 8)],
    powers: { MINION: 1 },
    ...inOrder({ EXPLODE_MOVE: { zh: '爆炸', does: [attacks(deadly(8, 9)), dies] } }),
  },
  PUNCH_CONSTRUCT: {
    zh: '拳击构装体',
    hp: [tough(55, 60), tough(55, 60)],
    powers: { ARTIFACT: 1 },
    ...inOrder({
      READY_MOVE: { name: 'READY', zh: '准备就绪', does: [guards(10)] },
      FAST_PUNCH_MOVE: { zh: '快速拳', does: [attacks(deadly(5, 6), 2), inflicts('FRAIL', 1)] },
      STRONG_PUNCH_MOVE: { zh: '强力拳', does: [attacks(deadly(14, 16))] },
    }),
    first: anyOf('READY_MOVE', 'FAST_PUNCH_MOVE'),
  },
  SEWER_CLAM: {
    zh: '下水道蚌',
    hp: [tough(56, 58), tough(56, 58)],
    powers: { PLATING: tough(8, 9) },
    ...inOrder({
      JET_MOVE: { zh: '喷射', does: [attacks(deadly(10, 11))] },
      PRESSURIZE_MOVE: { zh: '增压', does: [grows(4)] },
    }),
  },
  SLUDGE_SPINNER: {
    zh: '淤泥旋螺',
    hp: [tough(37, 41), tough(39, 42)],
    first: 'OIL_SPRAY_MOVE',
    moves: atRandom(noRepeat('OIL_SPRAY_MOVE', 'SLAM_MOVE', 'RAGE_MOVE'), {
      OIL_SPRAY_MOVE: { zh: '喷油', does: [attacks(deadly(8, 9)), inflicts('WEAK', 1)] },
      SLAM_MOVE: { zh: '砸击', does: [attacks(deadly(11, 12))] },
      RAGE_MOVE: { zh: '狂怒', does: [attacks(deadly(6, 7)), grows(3)] },
    }),
  },
  TOADPOLE: {
    zh: '蟾蜍蝌蚪',
    hp: [tough(21, 22), tough(25, 26)],
    ...inOrder({
      WHIRL_MOVE: { zh: '旋转', does: [attacks(deadly(7, 8))] },
      SPIKEN_MOVE: { zh: '带刺', does: [gains('THORNS', 2)] },
      SPIKE_SPIT_MOVE: {
        zh: '吐刺',
        does: [quietly((foe) => addAmount(foe, 'THORNS', -2)), attacks(deadly(3, 4), 3)],
      },
    }),
    first: anyOf('WHIRL_MOVE', 'SPIKEN_MOVE'),
  },
  TWO_TAILED_RAT: {
    name: 'Two-Tailed Rat',
    zh: '双尾鼠',
    hp: [tough(17, 18), tough(21, 22)],
    first: ratPicks,
    moves: atRandom(ratPicks, {
      SCRATCH_MOVE: { zh: '抓挠', does: [attacks(deadly(8, 9))] },
      DISEASE_BITE_MOVE: { zh: '疾病啃咬', does: [attacks(deadly(6, 7))] },
      SCREECH_MOVE: { zh: '尖声嘶吼', does: [inflicts('FRAIL', 1)] },
      CALL_FOR_BACKUP_MOVE: { name: 'Call for Backup', zh: '呼唤后援', does: [acts('summon', callRat)] },
    }),
  },

  // Elites
  PHANTASMAL_GARDENER: {
    zh: '花园幽灵鳗',
    hp: [tough(26, 27), tough(31, 32)],
    powers: { SKITTISH: tough(6, 7) },
    ...inOrder({
      BITE_MOVE: { zh: '啃咬', does: [attacks(5)] },
      LASH_MOVE: { zh: '甩动', does: [attacks(7)] },
      FLAIL_MOVE: { zh: '猛晃', does: [attacks(1, 3)] },
      ENLARGE_MOVE: { zh: '变大', does: [grows(deadly(2, 3))] },
    }),
    first: anyOf('BITE_MOVE', 'LASH_MOVE', 'FLAIL_MOVE', 'ENLARGE_MOVE'),
  },
  SKULKING_COLONY: {
    zh: '鬼祟珊瑚群',
    hp: [tough(75, 80), tough(75, 80)],
    powers: { HARDENED_SHELL: 20 },
    ...inOrder({
      ZOOM_MOVE: { zh: '猛冲', does: zoom },
      ZOOM_MOVE_2: { zh: '猛冲', does: zoom },
      INERTIA_MOVE: { zh: '惯性', does: [attacks(deadly(9, 11)), grows(deadly(2, 4))] },
      PIERCING_STABS_MOVE: { zh: '穿刺戳击', does: [attacks(deadly(7, 8), 2)] },
    }),
  },
  TERROR_EEL: {
    zh: '骇鳗',
    hp: [tough(140, 150), tough(140, 150)],
    powers: { SHRIEK: tough(70, 75) },
    afterStun: () => 'TERROR_MOVE',
    ...inOrder({
      CRASH_MOVE: { zh: '撞击', does: [attacks(deadly(16, 18))] },
      THRASH_MOVE: { zh: '撕扯', does: [attacks(deadly(3, 4), 3), gains('VIGOR', 6)], next: 'CRASH_MOVE' },
      TERROR_MOVE: { name: 'Terrorize', zh: '恐吓', does: [inflicts('VULNERABLE', 99)] },
    }),
  },

  // Bosses
  LAGAVULIN_MATRIARCH: {
    zh: '乐加维林族母',
    hp: [tough(222, 233), tough(222, 233)],
    powers: { PLATING: 12, ASLEEP: 3 },
    afterStun: () => 'SLASH_MOVE',
    ...inOrder({
      SLEEP_MOVE: {
        zh: '沉睡',
        does: [sleeps],
        next: (foe) => (has(foe, 'ASLEEP') ? 'SLEEP_MOVE' : 'SLASH_MOVE'),
      },
      SLASH_MOVE: { zh: '斩击', does: [attacks(deadly(19, 21))] },
      DISEMBOWEL_MOVE: { zh: '开膛破肚', does: [attacks(deadly(9, 10), 2)] },
      SLASH2_MOVE: { zh: '斩击', does: [attacks(deadly(12, 14)), guards(tough(12, 14))] },
      SOUL_SIPHON_MOVE: {
        zh: '灵魂汲取',
        does: [inflicts('STRENGTH', -2), inflicts('DEXTERITY', -2), grows(2)],
        next: 'SLASH_MOVE',
      },
    }),
  },
  SOUL_FYSH: {
    zh: '灵魂异鱼',
    hp: [tough(211, 221), tough(211, 221)],
    ...inOrder({
      BECKON_MOVE: { zh: '呼唤', does: [adds('BECKON', 1, 'draw'), adds('BECKON', 1)] },
      DE_GAS_MOVE: { name: 'De-Gas', zh: '排气', does: [attacks(deadly(16, 18))] },
      GAZE_MOVE: { zh: '凝视', does: [attacks(deadly(7, 8)), adds('BECKON', 1)] },
      FADE_MOVE: { zh: '消逝', does: [gains('INTANGIBLE', 2)] },
      SCREAM_MOVE: { zh: '尖叫', does: [attacks(deadly(13, 15)), inflicts('VULNERABLE', 3)] },
    }),
  },
  // Its `memo` counts its Pressure Guns and, once it is beaten, holds the damage of its eruption.
  WATERFALL_GIANT: {
    zh: '瀑布巨兽',
    hp: [tough(240, 250), tough(240, 250)],
    ...inOrder({
      PRESSURIZE_MOVE: { zh: '增压', does: [gains('STEAM_ERUPTION', deadly(15, 20))] },
      STOMP_MOVE: { zh: '践踏', does: [attacks(deadly(15, 16)), inflicts('WEAK', 1), steams] },
      RAM_MOVE: { zh: '撞击', does: [attacks(deadly(10, 11)), steams] },
      SIPHON_MOVE: { zh: '虹吸', does: [heals(tough(10, 15)), steams] },
      PRESSURE_GUN_MOVE: {
        zh: '压力炮',
        does: [attacksWith({ amount: deadly(20, 23), more: ({ memo }) => 5 * memo }), steams],
        counted: true,
      },
      PRESSURE_UP_MOVE: { zh: '增压', does: [attacks(deadly(13, 14)), steams], next: 'STOMP_MOVE' },
      ABOUT_TO_BLOW_MOVE: { name: 'About to Blow', zh: '即将爆发', does: [acts('stun', storeEruption)] },
      EXPLODE_MOVE: {
        zh: '爆炸',
        does: [attacksWith({ more: ({ memo }) => memo }), dies],
        next: 'EXPLODE_MOVE',
      },
    }),
  },
};
