import {
  amountOf,
  applyPower,
  changeCards,
  deadly,
  type Foe,
  gainBlock,
  has,
  livingFoes,
  livingHeroes,
  type Pattern,
  removePower,
  scaled,
  scaledHp,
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
  freeSlotBeside,
  gains,
  grows,
  guards,
  hasPicked,
  inflicts,
  inOrder,
  noRepeat,
  quietly,
  twiceAtMost,
} from './moves';
import { aimAtEachPlayer } from './per-player';
import { AXEBOT_STOCK } from './revivals';
import { addWithers, worsened } from './withers';

const dexterityOf = (foe: Foe): number => amountOf(foe, 'DEXTERITY');
const unload = [attacks(deadly(3, 4), 5)];
const weakTackle = [attacks(deadly(14, 16))];
const chompOrChew = [...noRepeat('CHOMP'), ...twiceAtMost('CHEW')];
const slashOrFlame = [...twiceAtMost('SOUL_SLASH'), ...noRepeat('SOUL_FLAME')];

function bootUp(axebot: Foe, strength: number): void {
  applyPower(axebot, 'STRENGTH', strength * (AXEBOT_STOCK - amountOf(axebot, 'STOCK')), axebot);
}

const BOTS = ['GUARDBOT', 'NOISEBOT', 'ZAPBOT', 'STABBOT'];

/** Never the same bot twice in a row: its `memo` is the last one's place in `BOTS`, plus one. */
function fabricate(fabricator: Foe, kinds: readonly string[]): void {
  const { fight, memo } = fabricator;
  const slot = freeSlotBeside(fabricator, [-2, -1, 1, 2]);
  if (slot === undefined) return;
  const id = fight.random.pick(kinds.filter((kind) => kind !== BOTS[memo - 1]))!;
  fabricator.memo = BOTS.indexOf(id) + 1;
  summonFoe(fight, { id, slot });
}

const buildsHelper = acts('summon', (foe) => fabricate(foe, BOTS.slice(0, 2)));
const buildsAttacker = acts('summon', (foe) => fabricate(foe, BOTS.slice(2)));
const fabrications = anyOf('FABRICATE_MOVE', 'FABRICATING_STRIKE_MOVE');
const fabricatorPick: Pattern = ({ fight }) =>
  livingFoes(fight).length < 4 ? fabrications : 'DISINTEGRATE_MOVE';

function guardFabricators({ fight }: Foe, block: number): void {
  for (const foe of fight.foes) if (foe.def.id === 'FABRICATOR') gainBlock(foe, block);
}

function strengthenOthers(queen: Foe, amount: number): void {
  for (const foe of queen.fight.foes) if (foe !== queen) applyPower(foe, 'STRENGTH', amount, queen);
}

const queenPick: Pattern = ({ fight }) =>
  livingFoes(fight).length > 1 ? 'BURN_BRIGHT_FOR_ME_MOVE' : 'OFF_WITH_YOUR_HEAD_MOVE';

/** Its powers tell its form: the second has Painful Stabs, and the third Nemesis. */
function respawn(subject: Foe): void {
  const isLast = has(subject, 'PAINFUL_STABS');
  subject.hp = subject.maxHp = scaledHp(subject, scaled(subject, isLast ? tough(300, 313) : tough(200, 212)));
  applyPower(subject, isLast ? 'NEMESIS' : 'PAINFUL_STABS', 1, subject);
  if (isLast) for (const id of ['ADAPTABLE', 'PAINFUL_STABS']) removePower(subject, id);
}

function intensify({ fight, memo }: Foe, withers: number): void {
  for (const hero of livingHeroes(fight)) {
    changeCards(hero, (card) => worsened(card, memo + 1));
    addWithers(hero, withers, memo + 1, 'discard');
  }
}

export const gloryMonsters: Monsters = {
  AXEBOT: {
    zh: '巨斧机器人',
    hp: [tough(70, 76), tough(78, 86)],
    powers: { STOCK: AXEBOT_STOCK },
    ...inOrder({
      HAMMER_UPPERCUT_MOVE: {
        zh: '上勾锤击',
        does: [attacks(deadly(14, 18)), inflicts('WEAK', 2), inflicts('FRAIL', 2)],
      },
      ONE_TWO_MOVE: {
        name: 'The One-Two',
        zh: '两连击',
        does: [attacks(deadly(10, 11), 2)],
        next: 'HAMMER_UPPERCUT_MOVE',
      },
      BOOT_UP_MOVE: { zh: '启动', does: [guards(deadly(10, 15)), acts('buff', bootUp, deadly(3, 4))] },
    }),
  },
  DEVOTED_SCULPTOR: {
    zh: '虔诚雕刻师',
    hp: [tough(162, 172), tough(162, 172)],
    ...inOrder({
      FORBIDDEN_INCANTATION_MOVE: { zh: '禁忌唱诵', does: [gains('RITUAL', 9)] },
      SAVAGE_MOVE: { zh: '猛烈攻击', does: [attacks(deadly(12, 15))], next: 'SAVAGE_MOVE' },
    }),
  },
  SCROLL_OF_BITING: {
    name: 'Scroll of Biting',
    zh: '咬人卷轴',
    hp: [tough(30, 33), tough(37, 39)],
    powers: { PAPER_CUTS: 2 },
    ...inOrder({
      CHOMP: { zh: '大啃', does: [attacks(deadly(14, 16))] },
      MORE_TEETH: { zh: '更多牙齿', does: [grows(2)] },
      CHEW: { zh: '咀嚼', does: [attacks(deadly(5, 6), 2)], next: chompOrChew },
    }),
    first: anyOf('CHOMP', 'MORE_TEETH', 'CHEW'),
  },
  LIVING_SHIELD: {
    zh: '活体盾',
    hp: [tough(55, 65), tough(55, 65)],
    powers: { RAMPART: 25 },
    ...inOrder({
      SHIELD_SLAM_MOVE: {
        zh: '盾击',
        does: [attacks(6)],
        next: ({ fight }) => (livingFoes(fight).length > 1 ? 'SHIELD_SLAM_MOVE' : 'SMASH_MOVE'),
      },
      SMASH_MOVE: { zh: '砸击', does: [attacks(deadly(16, 18)), grows(3)], next: 'SMASH_MOVE' },
    }),
  },
  TURRET_OPERATOR: {
    zh: '高塔炮手',
    hp: [tough(41, 51), tough(41, 51)],
    ...inOrder({
      UNLOAD_MOVE: { name: 'Unload!', zh: '弹雨！', does: unload },
      UNLOAD_MOVE_2: { name: 'Unload!', zh: '弹雨！', does: unload },
      RELOAD_MOVE: { zh: '装弹', does: [grows(1)] },
    }),
  },
  FABRICATOR: {
    zh: '组装师',
    hp: [tough(150, 155), tough(150, 155)],
    first: fabricatorPick,
    moves: atRandom(fabricatorPick, {
      FABRICATE_MOVE: { zh: '组装', does: [buildsHelper, buildsAttacker] },
      FABRICATING_STRIKE_MOVE: { zh: '组装打击', does: [attacks(deadly(18, 21)), buildsAttacker] },
      DISINTEGRATE_MOVE: { zh: '瓦解', does: [attacks(deadly(11, 13))] },
    }),
  },
  GUARDBOT: {
    zh: '守护机器人',
    hp: [tough(16, 17), tough(20, 21)],
    powers: { MINION: 1 },
    ...inOrder({ GUARD_MOVE: { zh: '守护', does: [acts('defend', guardFabricators, 15)] } }),
  },
  NOISEBOT: {
    zh: '噪音机器人',
    hp: [tough(18, 19), tough(23, 24)],
    powers: { MINION: 1 },
    ...inOrder({ NOISE_MOVE: { zh: '噪音', does: [adds('DAZED', 1), adds('DAZED', 1, 'draw')] } }),
  },
  ZAPBOT: {
    zh: '电击机器人',
    hp: [tough(18, 19), tough(23, 24)],
    powers: { HIGH_VOLTAGE: 2, MINION: 1 },
    ...inOrder({ ZAP: { zh: '电击', does: [attacks(deadly(14, 15))] } }),
  },
  STABBOT: {
    zh: '戳刺机器人',
    hp: [tough(18, 19), tough(23, 24)],
    powers: { MINION: 1 },
    ...inOrder({ STAB_MOVE: { zh: '戳刺', does: [attacks(deadly(11, 12)), inflicts('FRAIL', 1)] } }),
  },
  FROG_KNIGHT: {
    zh: '青蛙骑士',
    hp: [tough(191, 199), tough(191, 199)],
    powers: { PLATING: tough(15, 19) },
    ...inOrder({
      TONGUE_LASH: { zh: '吐舌', does: [attacks(deadly(13, 14)), inflicts('FRAIL', 2)] },
      STRIKE_DOWN_EVIL: { zh: '惩恶一击', does: [attacks(deadly(21, 23))] },
      FOR_THE_QUEEN: {
        name: 'For the Queen',
        zh: '为了女王',
        does: [grows(5)],
        next: (foe) =>
          foe.hp < Math.floor(foe.maxHp / 2) && !hasPicked(foe, 'BEETLE_CHARGE')
            ? 'BEETLE_CHARGE'
            : 'TONGUE_LASH',
      },
      BEETLE_CHARGE: { zh: '甲虫冲锋', does: [attacks(deadly(35, 40))] },
    }),
  },
  GLOBE_HEAD: {
    zh: '电球头',
    hp: [tough(148, 158), tough(148, 158)],
    powers: { GALVANIC: deadly(6, 8) },
    ...inOrder({
      SHOCKING_SLAP: { zh: '电击掌', does: [attacks(deadly(13, 14)), inflicts('FRAIL', 2)] },
      THUNDER_STRIKE: { name: 'Channel Lightning', zh: '生成闪电', does: [attacks(deadly(6, 7), 3)] },
      GALVANIC_BURST: { zh: '电流爆发', does: [attacks(deadly(16, 17)), grows(2)] },
    }),
  },
  OWL_MAGISTRATE: {
    zh: '猫头鹰法官',
    hp: [tough(231, 247), tough(231, 247)],
    ...inOrder({
      MAGISTRATE_SCRUTINY: { zh: '法官审查', does: [attacks(deadly(16, 17))] },
      PECK_ASSAULT: { zh: '猛啄袭击', does: [attacks(4, 6)] },
      JUDICIAL_FLIGHT: { zh: '飞法行为', does: [gains('SOAR', 1)] },
      VERDICT: {
        zh: '裁决',
        does: [
          attacks(deadly(33, 36)),
          inflicts('VULNERABLE', 4),
          quietly((foe) => removePower(foe, 'SOAR')),
        ],
      },
    }),
  },
  SLIMED_BERSERKER: {
    zh: '史莱姆狂战士',
    hp: [tough(261, 281), tough(261, 281)],
    ...inOrder({
      VOMIT_ICHOR_MOVE: { zh: '喷吐脓水', does: [adds('SLIMED', 10)] },
      FURIOUS_PUMMELING_MOVE: { zh: '狂怒连击', does: [attacks(deadly(4, 5), 4)] },
      LEECHING_HUG_MOVE: { zh: '汲取之拥', does: [inflicts('WEAK', 3), grows(3)] },
      SMOTHER_MOVE: { zh: '窒息', does: [attacks(deadly(30, 33))] },
    }),
  },
  THE_LOST: {
    zh: '失落之物',
    hp: [tough(93, 99), tough(93, 99)],
    powers: { POSSESS_STRENGTH: 1 },
    ...inOrder({
      DEBILITATING_SMOG: { zh: '致残雾霾', does: [inflicts('STRENGTH', -2), grows(2)] },
      EYE_LASERS: { zh: '眼部激光', does: [attacks(deadly(4, 5), 2)] },
    }),
  },
  THE_FORGOTTEN: {
    zh: '遗忘之物',
    hp: [tough(106, 111), tough(106, 111)],
    powers: { POSSESS_SPEED: 1 },
    ...inOrder({
      MIASMA: {
        zh: '瘴气',
        does: [inflicts('DEXTERITY', -2), guards(8, dexterityOf), gains('DEXTERITY', 2)],
      },
      DREAD: { zh: '恐惧', does: [attacksWith({ amount: deadly(13, 15), more: dexterityOf })] },
    }),
  },

  // Elites
  FLAIL_KNIGHT: {
    zh: '连枷骑士',
    hp: [tough(101, 108), tough(101, 108)],
    first: 'RAM_MOVE',
    moves: atRandom([...noRepeat('WAR_CHANT'), ...twiceAtMost('FLAIL_MOVE', 'RAM_MOVE')], {
      RAM_MOVE: { zh: '撞击', does: [attacks(deadly(15, 17))] },
      FLAIL_MOVE: { zh: '连枷', does: [attacks(deadly(9, 10), 2)] },
      WAR_CHANT: { zh: '战争吟唱', does: [grows(3)] },
    }),
  },
  SPECTRAL_KNIGHT: {
    zh: '幽灵骑士',
    hp: [tough(93, 97), tough(93, 97)],
    first: 'HEX',
    moves: atRandom(slashOrFlame, {
      HEX: { zh: '恶咒', does: [inflicts('HEX', 2)], next: 'SOUL_SLASH' },
      SOUL_SLASH: { zh: '灵魂斩击', does: [attacks(deadly(15, 17))] },
      SOUL_FLAME: { zh: '灵魂火焰', does: [attacks(deadly(3, 4), 3)] },
    }),
  },
  MAGI_KNIGHT: {
    zh: '魔法骑士',
    hp: [tough(82, 89), tough(82, 89)],
    ...inOrder({
      POWER_SHIELD_MOVE: { zh: '强力护盾', does: [attacks(deadly(6, 7)), guards(tough(5, 9))] },
      DAMPEN_MOVE: { zh: '抑制', does: [inflicts('DAMPEN', 1)] },
      RAM_MOVE: { zh: '撞击', does: [attacks(deadly(10, 11))] },
      PREP_MOVE: { name: 'Prepare', zh: '蓄势', does: [guards(tough(5, 9))] },
      MAGIC_BOMB: { zh: '魔法炸弹', does: [attacks(deadly(35, 40))], next: 'RAM_MOVE' },
    }),
  },
  MECHA_KNIGHT: {
    zh: '机甲骑士',
    hp: [tough(300, 320), tough(300, 320)],
    powers: { ARTIFACT: 3 },
    ...inOrder({
      CHARGE_MOVE: { zh: '冲锋', does: [attacks(deadly(25, 30))] },
      FLAMETHROWER_MOVE: { zh: '喷火器', does: [attacks(deadly(8, 12)), adds('BURN', 4, 'hand')] },
      WINDUP_MOVE: { zh: '举起蓄力', does: [guards(15), grows(5)] },
      HEAVY_CLEAVE_MOVE: { zh: '重斩', does: [attacks(deadly(35, 40))], next: 'FLAMETHROWER_MOVE' },
    }),
  },
  SOUL_NEXUS: {
    zh: '灵魂枢纽',
    hp: [tough(234, 254), tough(234, 254)],
    first: 'SOUL_BURN_MOVE',
    moves: atRandom(noRepeat('SOUL_BURN_MOVE', 'MAELSTROM_MOVE', 'DRAIN_LIFE_MOVE'), {
      SOUL_BURN_MOVE: { zh: '灵魂灼烧', does: [attacks(deadly(29, 31))] },
      MAELSTROM_MOVE: { zh: '大漩涡', does: [attacks(deadly(6, 7), 4)] },
      DRAIN_LIFE_MOVE: {
        zh: '汲取生命',
        does: [attacks(deadly(18, 19)), inflicts('VULNERABLE', 2), inflicts('WEAK', 2)],
      },
    }),
  },

  // Bosses
  TORCH_HEAD_AMALGAM: {
    zh: '火炬头聚合体',
    hp: [tough(199, 211), tough(199, 211)],
    powers: { MINION: 1 },
    ...inOrder({
      STRONG_TACKLE_MOVE: { zh: '强力冲撞', does: [attacks(deadly(26, 32))] },
      TACKLE_2_MOVE: { zh: '冲撞', does: [attacks(deadly(18, 22))] },
      BEAM_MOVE: { zh: '光束', does: [attacks(8, 3)] },
      TACKLE_3_MOVE: { zh: '冲撞', does: weakTackle },
      TACKLE_4_MOVE: { zh: '冲撞', does: weakTackle, next: 'BEAM_MOVE' },
    }),
  },
  QUEEN: {
    zh: '女王',
    hp: [tough(400, 419), tough(400, 419)],
    powers: { VENGEFUL: 1 },
    ...inOrder({
      PUPPET_STRINGS_MOVE: { zh: '傀儡丝线', does: [inflicts('CHAINS_OF_BINDING', 3)] },
      YOU_ARE_MINE_MOVE: {
        zh: '你是我的了',
        does: [inflicts('FRAIL', 99), inflicts('WEAK', 99), inflicts('VULNERABLE', 99)],
        next: queenPick,
      },
      BURN_BRIGHT_FOR_ME_MOVE: {
        name: 'Burn Bright for Me',
        zh: '为我尽力燃烧吧',
        does: [acts('buff', strengthenOthers, 1), guards(20)],
        next: queenPick,
      },
      OFF_WITH_YOUR_HEAD_MOVE: {
        name: 'Off with Your Head',
        zh: '将头砍下',
        does: [attacks(deadly(3, 4), 5)],
      },
      EXECUTION_MOVE: { zh: '处决', does: [attacks(deadly(15, 18))] },
      ENRAGE_MOVE: { zh: '激怒', does: [grows(2)], next: 'OFF_WITH_YOUR_HEAD_MOVE' },
    }),
  },
  TEST_SUBJECT: {
    zh: '实验体',
    hp: [tough(100, 111), tough(100, 111)],
    powers: { ADAPTABLE: 1, ENRAGE: deadly(2, 3) },
    ...inOrder({
      BITE_MOVE: { zh: '噬咬', does: [attacks(deadly(20, 22))] },
      SKULL_BASH_MOVE: {
        zh: '颅骨重击',
        does: [attacks(deadly(14, 16)), inflicts('VULNERABLE', 1)],
        next: 'BITE_MOVE',
      },
      RESPAWN_MOVE: {
        zh: '重生',
        does: [acts('heal', respawn), acts('buff', undefined)],
        whileDead: true,
        next: (foe) => (has(foe, 'NEMESIS') ? 'PHASE3_LACERATE_MOVE' : 'MULTI_CLAW_MOVE'),
      },
      MULTI_CLAW_MOVE: {
        name: 'Multi-Claw',
        zh: '多次爪击',
        does: [attacksWith({ amount: deadly(10, 11), times: 3, moreTimes: ({ memo }) => memo })],
        counted: true,
        next: 'MULTI_CLAW_MOVE',
      },
      PHASE3_LACERATE_MOVE: { name: 'Lacerate', zh: '撕碎', does: [attacks(deadly(10, 11), 3)] },
      BIG_POUNCE: { zh: '大力猛扑', does: [attacks(45)] },
      BURNING_GROWL_MOVE: {
        zh: '燃烧之吼',
        does: [adds('BURN', deadly(3, 5)), grows(deadly(2, 3))],
        next: 'PHASE3_LACERATE_MOVE',
      },
    }),
  },
  AEONGLASS: {
    zh: '永世沙漏',
    hp: [tough(512, 535), tough(512, 535)],
    enters(foe) {
      aimAtEachPlayer(foe, 'WITHERING_PRESENCE', 6);
      applyPower(foe, 'ARTIFACT', 3, foe);
    },
    ...inOrder({
      EBB_MOVE: { zh: '消退', does: [attacks(deadly(22, 26)), guards(33)] },
      EYE_LASERS_MOVE: { zh: '眼部激光', does: [attacks(deadly(11, 12), 2)] },
      INCREASING_INTENSITY_MOVE: {
        zh: '加大力度',
        does: [acts('status', intensify, deadly(1, 2)), gains('STRENGTH', deadly(3, 4), ({ memo }) => memo)],
        counted: true,
      },
    }),
  },
};
