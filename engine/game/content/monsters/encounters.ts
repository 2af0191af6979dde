import type { ActId, EncounterRecipe, Spawn } from '../../fight';
import type { Random } from '../../random';
import type { Encounters } from '../records';

type Lineup = (random: Random) => Spawn[];
type Untiered = Record<string, Omit<EncounterRecipe, 'tier'>>;

function inAct(
  act: ActId | undefined,
  tiers: Partial<Record<EncounterRecipe['tier'], Untiered>>,
): Encounters {
  return Object.fromEntries(
    Object.entries(tiers).flatMap(([tier, recipes]) =>
      Object.entries(recipes).map(([id, recipe]) => [
        id,
        { ...recipe, act, tier: tier as EncounterRecipe['tier'] },
      ]),
    ),
  );
}

/** One of this monster for each first move. */
const opening = (id: string, ...firsts: string[]): Spawn[] => firsts.map((first) => ({ id, first }));

/** Each opens with the move after its neighbour's, from a random start. */
function staggered(ids: readonly string[], moves: readonly string[], firstSlot = 0): Lineup {
  return (random) => {
    const start = random.int(moves.length);
    return ids.map((id, at) => ({ id, first: moves[(start + at) % moves.length], slot: firstSlot + at }));
  };
}

const several = (count: number, id: string): string[] => Array<string>(count).fill(id);

const SMALL_SLIMES = ['LEAF_SLIME_S', 'TWIG_SLIME_S'];
const MEDIUM_SLIMES = ['TWIG_SLIME_M', 'LEAF_SLIME_M'];
const RAIDERS = ['AXE', 'ASSASSIN', 'BRUTE', 'CROSSBOW', 'TRACKER'].map((kind) => `${kind}_RUBY_RAIDER`);
const SEGMENTS = ['FRONT', 'MIDDLE', 'BACK'].map((part) => `DECIMILLIPEDE_SEGMENT_${part}`);

const weakSlimes: Lineup = (random) =>
  random.sample(SMALL_SLIMES, 2).toSpliced(1, 0, random.pick(MEDIUM_SLIMES)!);

const stranglerAndFriends: Lineup = (random) => {
  const kind = random.int(3);
  const friends =
    kind === 0
      ? ['SNAPPING_JAXFRUIT']
      : kind === 1
        ? [random.pick(MEDIUM_SLIMES)!]
        : [random.pick(SMALL_SLIMES)!, random.pick(SMALL_SLIMES)!];
  return [...friends, 'SLITHERING_STRANGLER'];
};

const slugs = (count: number): Lineup =>
  staggered(several(count, 'CORPSE_SLUG'), ['WHIP_SLAP_MOVE', 'GLOMP_MOVE', 'GOOP_MOVE']);
const threeScrolls = staggered(several(3, 'SCROLL_OF_BITING'), ['CHOMP', 'CHEW', 'MORE_TEETH']);
const threeExoskeletons = opening('EXOSKELETON', 'SKITTER_MOVE', 'MANDIBLES_MOVE', 'ENRAGE_MOVE');

const overgrowth = inAct('OVERGROWTH', {
  weak: {
    FUZZY_WURM_CRAWLER_WEAK: {
      name: 'Fuzzy Wurm Crawler',
      zh: '毛绒伏地虫',
      tags: ['crawler'],
      foes: ['FUZZY_WURM_CRAWLER'],
    },
    NIBBITS_WEAK: {
      name: 'A Lone Nibbit',
      zh: '一只落单的小啃兽',
      tags: ['nibbit'],
      foes: opening('NIBBIT', 'BUTT_MOVE'),
    },
    SHRINKER_BEETLE_WEAK: {
      name: 'Shrinker Beetle',
      zh: '缩小甲虫',
      tags: ['shrinker'],
      foes: ['SHRINKER_BEETLE'],
    },
    SLIMES_WEAK: { name: 'Group of Slimes', zh: '一群史莱姆', tags: ['slimes'], foes: weakSlimes },
  },
  normal: {
    CUBEX_CONSTRUCT_NORMAL: { name: 'Cubex Construct', zh: '方柱构装体', foes: ['CUBEX_CONSTRUCT'] },
    FLYCONID_NORMAL: {
      name: 'Shroom and Slime',
      zh: '真菌与史莱姆',
      tags: ['mushroom', 'slimes'],
      foes: (random) => [random.pick(MEDIUM_SLIMES)!, 'FLYCONID'],
    },
    FOGMOG_NORMAL: { name: 'Fogmog', zh: '雾菇', foes: ['FOGMOG'] },
    INKLETS_NORMAL: {
      name: 'Inklets',
      zh: '墨宝',
      foes: opening('INKLET', 'JAB_MOVE', 'WHIRLWIND_MOVE', 'JAB_MOVE'),
    },
    MAWLER_NORMAL: { name: 'Mawler', zh: '蛮兽', foes: ['MAWLER'] },
    NIBBITS_NORMAL: {
      name: 'A Pair of Nibbits',
      zh: '两只小啃兽',
      foes: opening('NIBBIT', 'SLICE_MOVE', 'HISS_MOVE'),
    },
    OVERGROWTH_CRAWLERS: {
      zh: '密林爬虫',
      tags: ['shrinker', 'crawler'],
      foes: ['SHRINKER_BEETLE', 'FUZZY_WURM_CRAWLER'],
    },
    RUBY_RAIDERS_NORMAL: {
      name: 'Ruby Raiders',
      zh: '红宝石劫掠者',
      foes: (random) => random.sample(RAIDERS, 3),
    },
    SLIMES_NORMAL: {
      name: 'Swarm of Slimes',
      zh: '一大群史莱姆',
      tags: ['slimes'],
      foes: (random) => MEDIUM_SLIMES.concat(random.sample(SMALL_SLIMES, 2)),
    },
    SLITHERING_STRANGLER_NORMAL: {
      name: 'Strangler and Friend',
      zh: '扼杀者与伙伴',
      tags: ['jaxfruit', 'slimes'],
      foes: stranglerAndFriends,
    },
    SNAPPING_JAXFRUIT_NORMAL: {
      name: 'Overgrowth Flora',
      zh: '密林植物',
      tags: ['mushroom', 'jaxfruit'],
      foes: ['SNAPPING_JAXFRUIT', 'FLYCONID'],
    },
    VINE_SHAMBLER_NORMAL: { name: 'Vine Shambler', zh: '藤蔓蹒跚者', foes: ['VINE_SHAMBLER'] },
  },
  elite: {
    BYGONE_EFFIGY_ELITE: { name: 'Bygone Effigy', zh: '旧日雕像', foes: ['BYGONE_EFFIGY'] },
    BYRDONIS_ELITE: { name: 'Byrdonis', zh: '多尼斯异鸟', foes: ['BYRDONIS'] },
    PHROG_PARASITE_ELITE: { name: 'Phrog Parasite', zh: '异蛙寄生虫', foes: ['PHROG_PARASITE'] },
  },
  boss: {
    CEREMONIAL_BEAST_BOSS: { name: 'Ceremonial Beast', zh: '仪式兽', foes: ['CEREMONIAL_BEAST'] },
    THE_KIN_BOSS: {
      name: 'The Kin',
      zh: '同族小队',
      foes: [...opening('KIN_FOLLOWER', 'POWER_DANCE_MOVE', 'QUICK_SLASH_MOVE'), 'KIN_PRIEST'],
    },
    VANTOM_BOSS: { name: 'Vantom', zh: '墨影幻灵', foes: ['VANTOM'] },
  },
});

const underdocks = inAct('UNDERDOCKS', {
  weak: {
    CORPSE_SLUGS_WEAK: { name: 'Corpse Slugs', zh: '一些噬尸蛞蝓', tags: ['slugs'], foes: slugs(2) },
    SEAPUNK_WEAK: { name: 'Seapunk', zh: '海洋混混', tags: ['seapunk'], foes: ['SEAPUNK'] },
    SLUDGE_SPINNER_WEAK: { name: 'Sludge Spinner', zh: '淤泥旋螺', foes: ['SLUDGE_SPINNER'] },
    TOADPOLES_WEAK: {
      name: 'Toadpoles',
      zh: '蟾蜍蝌蚪',
      foes: opening('TOADPOLE', 'SPIKEN_MOVE', 'WHIRL_MOVE'),
    },
  },
  normal: {
    CORPSE_SLUGS_NORMAL: { name: 'Many Corpse Slugs', zh: '许多噬尸蛞蝓', tags: ['slugs'], foes: slugs(3) },
    CULTISTS_NORMAL: { name: 'Cultists', zh: '邪教徒们', foes: ['CALCIFIED_CULTIST', 'DAMP_CULTIST'] },
    FOSSIL_STALKER_NORMAL: { name: 'Fossil Stalker', zh: '化石追踪者', foes: ['FOSSIL_STALKER'] },
    GREMLIN_MERC_NORMAL: {
      name: 'Two Gremlins in a Trenchcoat',
      zh: '穿着一件大衣的两只地精',
      foes: ['GREMLIN_MERC'],
    },
    HAUNTED_SHIP_NORMAL: { name: 'Haunted Ship', zh: '幽灵船', foes: ['HAUNTED_SHIP'] },
    LIVING_FOG_NORMAL: { name: 'Living Fog', zh: '邪恶气体', foes: ['LIVING_FOG'] },
    PUNCH_CONSTRUCT_NORMAL: {
      name: 'Punch Construct',
      zh: '拳击构装体',
      foes: opening('PUNCH_CONSTRUCT', 'READY_MOVE'),
    },
    SEAPUNK_NORMAL: {
      name: 'Underdocks Wildlife',
      zh: '暗港野生动物',
      tags: ['seapunk'],
      foes: ['CALCIFIED_CULTIST', 'SEAPUNK'],
    },
    SEWER_CLAM_NORMAL: { name: 'Sewer Clam', zh: '下水道蚌', foes: ['SEWER_CLAM'] },
    TWO_TAILED_RATS_NORMAL: {
      name: 'Two-Tailed Rats',
      zh: '双尾鼠',
      foes: staggered(several(3, 'TWO_TAILED_RAT'), ['SCRATCH_MOVE', 'DISEASE_BITE_MOVE', 'SCREECH_MOVE'], 2),
    },
  },
  elite: {
    PHANTASMAL_GARDENERS_ELITE: {
      name: 'Phantasmal Gardeners',
      zh: '花园幽灵鳗',
      foes: opening('PHANTASMAL_GARDENER', 'FLAIL_MOVE', 'BITE_MOVE', 'LASH_MOVE', 'ENLARGE_MOVE'),
    },
    SKULKING_COLONY_ELITE: { name: 'Skulking Colony', zh: '鬼祟珊瑚群', foes: ['SKULKING_COLONY'] },
    TERROR_EEL_ELITE: { name: 'Terror Eel', zh: '骇鳗', foes: ['TERROR_EEL'] },
  },
  boss: {
    LAGAVULIN_MATRIARCH_BOSS: {
      name: 'Lagavulin Matriarch',
      zh: '乐加维林族母',
      foes: ['LAGAVULIN_MATRIARCH'],
    },
    SOUL_FYSH_BOSS: { name: 'Soul Fysh', zh: '灵魂异鱼', foes: ['SOUL_FYSH'] },
    WATERFALL_GIANT_BOSS: { name: 'Waterfall Giant', zh: '瀑布巨兽', foes: ['WATERFALL_GIANT'] },
  },
});

const hive = inAct('HIVE', {
  weak: {
    BOWLBUGS_WEAK: {
      name: 'Bowlbugs',
      zh: '盛碗虫',
      tags: ['workers'],
      foes: (random) => ['BOWLBUG_ROCK', random.pick(['BOWLBUG_EGG', 'BOWLBUG_NECTAR'])!],
    },
    EXOSKELETONS_WEAK: {
      name: 'Exoskeletons',
      zh: '外骨骼虫',
      tags: ['exoskeletons'],
      foes: threeExoskeletons,
    },
    THIEVING_HOPPER_WEAK: {
      name: 'Thieving Hopper',
      zh: '偷窃草蜢',
      tags: ['thieves'],
      foes: ['THIEVING_HOPPER'],
    },
    TUNNELER_WEAK: { name: 'Tunneler', zh: '地道虫', tags: ['burrower'], foes: ['TUNNELER'] },
  },
  normal: {
    BOWLBUGS_NORMAL: {
      name: 'Bowlbug Swarm',
      zh: '盛碗虫群',
      tags: ['workers'],
      foes: (random) => [
        'BOWLBUG_ROCK',
        ...random.sample(['BOWLBUG_EGG', 'BOWLBUG_SILK', 'BOWLBUG_NECTAR'], 2),
      ],
    },
    CHOMPERS_NORMAL: {
      name: 'An Automaton Pair',
      zh: '一对自动机械',
      tags: ['chomper'],
      foes: opening('CHOMPER', 'CLAMP_MOVE', 'SCREECH_MOVE'),
    },
    EXOSKELETONS_NORMAL: {
      name: 'Many Exoskeletons',
      zh: '许多外骨骼虫',
      tags: ['exoskeletons'],
      foes: (random) => [
        ...threeExoskeletons,
        { id: 'EXOSKELETON', first: random.pick(['SKITTER_MOVE', 'MANDIBLES_MOVE']) },
      ],
    },
    HUNTER_KILLER_NORMAL: { name: 'Hunter Killer', zh: '猎人杀手', foes: ['HUNTER_KILLER'] },
    LOUSE_PROGENITOR_NORMAL: { name: 'Louse Progenitor', zh: '虱虫之祖', foes: ['LOUSE_PROGENITOR'] },
    MYTES_NORMAL: { name: 'Mass of Mytes', zh: '一群异螨', foes: opening('MYTE', 'TOXIC_MOVE', 'SUCK_MOVE') },
    OVICOPTER_NORMAL: { name: 'Ovicopter', zh: '直飞产卵虫', foes: ['OVICOPTER'] },
    SLUMBERING_BEETLE_NORMAL: {
      name: 'Slumber Party',
      zh: '熟睡派对',
      tags: ['workers'],
      foes: ['BOWLBUG_ROCK', 'BOWLBUG_SILK', 'SLUMBERING_BEETLE'],
    },
    SPINY_TOAD_NORMAL: { name: 'Spiny Toad', zh: '棘刺蟾蜍', foes: ['SPINY_TOAD'] },
    THE_OBSCURA_NORMAL: { name: 'The Obscura', zh: '胧光怪', foes: ['THE_OBSCURA'] },
  },
  elite: {
    DECIMILLIPEDE_ELITE: {
      name: 'The Decimillipede',
      zh: '残杀千足虫',
      foes: staggered(SEGMENTS, ['WRITHE_MOVE', 'BULK_MOVE', 'CONSTRICT_MOVE']),
    },
    ENTOMANCER_ELITE: { name: 'Entomancer', zh: '蜂群术士', foes: ['ENTOMANCER'] },
    INFESTED_PRISMS_ELITE: { name: 'Infested Prism', zh: '感染棱柱', foes: ['INFESTED_PRISM'] },
  },
  boss: {
    KAISER_CRAB_BOSS: { name: 'Kaiser Crab', zh: '帝皇蟹', foes: ['CRUSHER', 'ROCKET'] },
    KNOWLEDGE_DEMON_BOSS: { name: 'Knowledge Demon', zh: '知识恶魔', foes: ['KNOWLEDGE_DEMON'] },
    THE_INSATIABLE_BOSS: { name: 'The Insatiable', zh: '无厌沙虫', foes: ['THE_INSATIABLE'] },
  },
});

const glory = inAct('GLORY', {
  weak: {
    DEVOTED_SCULPTOR_WEAK: { name: 'Devoted Sculptor', zh: '虔诚雕刻师', foes: ['DEVOTED_SCULPTOR'] },
    SCROLLS_OF_BITING_WEAK: {
      name: 'Scrolls of Biting',
      zh: '咬人卷轴',
      tags: ['scrolls'],
      foes: threeScrolls,
    },
    TURRET_OPERATOR_WEAK: {
      name: 'Turret Operator',
      zh: '高塔炮手',
      foes: ['LIVING_SHIELD', 'TURRET_OPERATOR'],
    },
  },
  normal: {
    AXEBOTS_NORMAL: { name: 'Axebot', zh: '巨斧机器人', foes: ['AXEBOT'] },
    CONSTRUCT_MENAGERIE_NORMAL: {
      name: 'Construct Menagerie',
      zh: '一些构装体',
      foes: [...opening('PUNCH_CONSTRUCT', 'READY_MOVE'), 'CUBEX_CONSTRUCT', 'CUBEX_CONSTRUCT'],
    },
    FABRICATOR_NORMAL: { name: 'Fabricator', zh: '组装师', foes: ['FABRICATOR'] },
    FROG_KNIGHT_NORMAL: { name: 'Frog Knight', zh: '青蛙骑士', foes: ['FROG_KNIGHT'] },
    GLOBE_HEAD_NORMAL: { name: 'A Lone Globe Head', zh: '一个孤单的电球头', foes: ['GLOBE_HEAD'] },
    OWL_MAGISTRATE_NORMAL: { name: 'Owl Magistrate', zh: '猫头鹰法官', foes: ['OWL_MAGISTRATE'] },
    SCROLLS_OF_BITING_NORMAL: {
      name: 'Many Scrolls of Biting',
      zh: '许多咬人卷轴',
      tags: ['scrolls'],
      foes: (random) => [...threeScrolls(random), ...opening('SCROLL_OF_BITING', 'MORE_TEETH')],
    },
    SLIMED_BERSERKER_NORMAL: { name: 'Slimed Berserker', zh: '史莱姆狂战士', foes: ['SLIMED_BERSERKER'] },
    THE_LOST_AND_FORGOTTEN_NORMAL: {
      name: 'Lost and Forgotten',
      zh: '失落与遗忘之物',
      foes: ['THE_LOST', 'THE_FORGOTTEN'],
    },
  },
  elite: {
    KNIGHTS_ELITE: {
      name: 'Knight Gang',
      zh: '骑士团伙',
      tags: ['knights'],
      foes: ['FLAIL_KNIGHT', 'SPECTRAL_KNIGHT', 'MAGI_KNIGHT'],
    },
    MECHA_KNIGHT_ELITE: { name: 'Mecha Knight', zh: '机甲骑士', foes: ['MECHA_KNIGHT'] },
    SOUL_NEXUS_ELITE: { name: 'Soul Nexus', zh: '灵魂枢纽', foes: ['SOUL_NEXUS'] },
  },
  boss: {
    AEONGLASS_BOSS: { name: 'Aeonglass', zh: '永世沙漏', foes: ['AEONGLASS'] },
    QUEEN_BOSS: { name: 'Queen', zh: '女王', foes: ['TORCH_HEAD_AMALGAM', 'QUEEN'] },
    TEST_SUBJECT_BOSS: { name: 'Test Subject', zh: '实验体', foes: ['TEST_SUBJECT'] },
  },
});

const events = inAct(undefined, {
  normal: {
    BATTLEWORN_DUMMY_EVENT_V1_ENCOUNTER: {
      name: 'Battleworn Dummy',
      zh: '历战假人',
      foes: ['BATTLE_FRIEND_V1'],
    },
    BATTLEWORN_DUMMY_EVENT_V2_ENCOUNTER: {
      name: 'Battleworn Dummy',
      zh: '历战假人',
      foes: ['BATTLE_FRIEND_V2'],
    },
    BATTLEWORN_DUMMY_EVENT_V3_ENCOUNTER: {
      name: 'Battleworn Dummy',
      zh: '历战假人',
      foes: ['BATTLE_FRIEND_V3'],
    },
    DENSE_VEGETATION_EVENT_ENCOUNTER: { name: 'Wrigglers', zh: '扭动虫', foes: several(4, 'WRIGGLER') },
    FAKE_MERCHANT_EVENT_ENCOUNTER: {
      name: 'The Merchant???',
      zh: '商人？？？',
      foes: ['FAKE_MERCHANT_MONSTER'],
    },
    MYSTERIOUS_KNIGHT_EVENT_ENCOUNTER: {
      name: 'Mysterious Knight',
      zh: '神秘骑士',
      foes: ['MYSTERIOUS_KNIGHT'],
    },
    PUNCH_OFF_EVENT_ENCOUNTER: {
      name: 'Punch Constructs',
      zh: '拳击构装体',
      foes: opening('PUNCH_CONSTRUCT', 'FAST_PUNCH_MOVE', 'READY_MOVE'),
      starts({ foes, random }) {
        for (const foe of foes) foe.hp -= random.between(2, 9);
      },
    },
    THE_ARCHITECT_EVENT_ENCOUNTER: { name: 'The Architect', zh: '建筑师', foes: ['ARCHITECT'] },
  },
});

export const encounters: Encounters[] = [overgrowth, underdocks, hive, glory, events];
