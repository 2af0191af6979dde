export interface MonsterMove {
  /** For each hit: the usual number, then the one at a high ascension. */
  damage?: [number, number];
  hits?: number;
  block?: number;
  /** Powers for itself and for every player, without `_POWER`. */
  buff?: Record<string, number>;
  debuff?: Record<string, number>;
  /** Cards for every player's discard pile. */
  status?: [id: string, count: number];
}

export interface Monster {
  hp: [min: number, max: number];
  /** What a high ascension adds to its HP. */
  toughness: number;
  powers?: Record<string, number>;
  /** It makes these in order, then repeats them from `loop` on. */
  moves: Record<string, MonsterMove>;
  loop?: number;
  /** It makes its moves in random order instead, none twice running. */
  erratic?: boolean;
}

const strength = (amount: number): MonsterMove => ({ buff: { STRENGTH: amount } });

export const monsters: Record<string, Monster> = {
  NIBBIT: {
    hp: [42, 46],
    toughness: 2,
    moves: {
      BUTT_MOVE: { damage: [12, 13] },
      SLICE_MOVE: { damage: [6, 7], block: 5 },
      HISS_MOVE: strength(2),
    },
  },
  FUZZY_WURM_CRAWLER: {
    hp: [55, 57],
    toughness: 3,
    moves: { FIRST_ACID_GOOP: { damage: [4, 6] }, INHALE: strength(7), ACID_GOOP: { damage: [4, 6] } },
  },
  SHRINKER_BEETLE: {
    hp: [38, 40],
    toughness: 2,
    moves: {
      SHRINKER_MOVE: { debuff: { SHRINK: -1 } },
      CHOMP_MOVE: { damage: [7, 8] },
      STOMP_MOVE: { damage: [13, 14] },
    },
    loop: 1,
  },
  LEAF_SLIME_S: {
    hp: [11, 15],
    toughness: 1,
    moves: { BUTT_MOVE: { damage: [3, 4] }, GOOP_MOVE: { status: ['SLIMED', 1] } },
  },
  LEAF_SLIME_M: {
    hp: [32, 35],
    toughness: 1,
    moves: { STICKY_SHOT: { status: ['SLIMED', 2] }, CLUMP_SHOT: { damage: [8, 9] } },
  },
  TWIG_SLIME_S: { hp: [7, 11], toughness: 1, moves: { BUTT_MOVE: { damage: [4, 5] } } },
  TWIG_SLIME_M: {
    hp: [26, 28],
    toughness: 1,
    moves: { STICKY_SHOT_MOVE: { status: ['SLIMED', 1] }, CLUMP_SHOT_MOVE: { damage: [11, 12] } },
  },
  MAWLER: {
    hp: [72, 72],
    toughness: 4,
    moves: {
      CLAW_MOVE: { damage: [4, 5], hits: 2 },
      RIP_AND_TEAR_MOVE: { damage: [14, 16] },
      ROAR_MOVE: { debuff: { VULNERABLE: 3 } },
    },
    erratic: true,
  },
  CUBEX_CONSTRUCT: {
    hp: [65, 65],
    toughness: 5,
    powers: { ARTIFACT: 1 },
    moves: {
      CHARGE_UP_MOVE: strength(2),
      REPEATER_MOVE: { damage: [7, 8], ...strength(2) },
      REPEATER_MOVE_2: { damage: [7, 8], ...strength(2) },
      EXPEL_BLAST: { damage: [5, 6], hits: 2 },
    },
    loop: 1,
  },
  AXE_RUBY_RAIDER: {
    hp: [20, 22],
    toughness: 1,
    moves: {
      SWING_1: { damage: [5, 6], block: 5 },
      SWING_2: { damage: [5, 6], block: 5 },
      BIG_SWING: { damage: [12, 13] },
    },
  },
  BRUTE_RUBY_RAIDER: {
    hp: [30, 33],
    toughness: 1,
    moves: { BEAT_MOVE: { damage: [7, 8] }, ROAR_MOVE: strength(3) },
  },
  CROSSBOW_RUBY_RAIDER: {
    hp: [18, 21],
    toughness: 1,
    moves: { RELOAD_MOVE: { block: 3 }, FIRE_MOVE: { damage: [14, 16] } },
  },
  CALCIFIED_CULTIST: {
    hp: [38, 41],
    toughness: 1,
    moves: { INCANTATION_MOVE: { buff: { RITUAL: 2 } }, DARK_STRIKE_MOVE: { damage: [9, 11] } },
    loop: 1,
  },
  DAMP_CULTIST: {
    hp: [51, 53],
    toughness: 1,
    moves: { INCANTATION_MOVE: { buff: { RITUAL: 5 } }, DARK_STRIKE_MOVE: { damage: [1, 3] } },
    loop: 1,
  },
  BYRDONIS: {
    hp: [81, 84],
    toughness: 6,
    powers: { TERRITORIAL: 1 },
    moves: { SWOOP_MOVE: { damage: [17, 19] }, PECK_MOVE: { damage: [3, 4], hits: 3 } },
  },
  BYGONE_EFFIGY: {
    hp: [127, 127],
    toughness: 5,
    powers: { SLOW: 1 },
    moves: { INITIAL_SLEEP_MOVE: {}, WAKE_MOVE: strength(10), SLASHES_MOVE: { damage: [13, 15] } },
    loop: 2,
  },
  VANTOM: {
    hp: [173, 173],
    toughness: 10,
    powers: { SLIPPERY: 9 },
    moves: {
      INK_BLOT_MOVE: { damage: [7, 8] },
      INKY_LANCE_MOVE: { damage: [6, 7], hits: 2 },
      DISMEMBER_MOVE: { damage: [27, 30], status: ['WOUND', 3] },
      PREPARE_MOVE: strength(2),
    },
  },
  KIN_FOLLOWER: {
    hp: [58, 59],
    toughness: 4,
    powers: { MINION: 1 },
    moves: {
      QUICK_SLASH_MOVE: { damage: [5, 5] },
      BOOMERANG_MOVE: { damage: [2, 2], hits: 2 },
      POWER_DANCE_MOVE: strength(2),
    },
  },
  KIN_PRIEST: {
    hp: [190, 190],
    toughness: 9,
    moves: {
      ORB_OF_FRAILTY_MOVE: { damage: [8, 9], debuff: { FRAIL: 1 } },
      ORB_OF_WEAKNESS_MOVE: { damage: [8, 9], debuff: { WEAK: 1 } },
      BEAM_MOVE: { damage: [3, 3], hits: 3 },
      RITUAL_MOVE: strength(2),
    },
  },
};
