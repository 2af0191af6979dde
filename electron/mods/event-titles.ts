/**
 * The titles of events and their options, as of game v0.110. Each is `English|Chinese`, or Chinese alone where the
 * id is the English title. `*` stands for a name or a number. Pages are in the order in which they are reached.
 */
export const EVENT_TITLES: Record<string, [title: string, pages: Record<string, Record<string, string>>]> = {
  ABYSSAL_BATHS: [
    '深渊浴场',
    {
      INITIAL: { ABSTAIN: '敬而远之', IMMERSE: '投身其中' },
      ALL: { EXIT_BATHS: '离开浴场', LINGER: '沉溺' },
    },
  ],
  AMALGAMATOR: ['熔合者', { INITIAL: { COMBINE_DEFENDS: '融合防御', COMBINE_STRIKES: '融合打击' } }],
  AROMA_OF_CHAOS: ['混沌芳香', { INITIAL: { LET_GO: '放任自流', MAINTAIN_CONTROL: '维持理智' } }],
  BATTLEWORN_DUMMY: [
    '战痕累累的训练假人',
    { INITIAL: { SETTING_1: '第1档', SETTING_2: '第2档', SETTING_3: '第3档' } },
  ],
  BRAIN_LEECH: ['脑蛭', { INITIAL: { RIP: 'Rip the Leech Off|把它扯下来', SHARE_KNOWLEDGE: '分享知识' } }],
  BUGSLAYER: [
    '害虫杀手',
    {
      INITIAL: {
        EXTERMINATION: 'Learn Extermination Technique|学习杀灭的技巧',
        SQUASH: 'Learn Squash Technique|学习压扁的技巧',
      },
    },
  ],
  BYRDONIS_NEST: [
    '多尼斯异鸟巢',
    { INITIAL: { EAT: 'Eat the Egg|吃掉这颗蛋', TAKE: 'Take the Egg|带走这颗蛋' } },
  ],
  COLORFUL_PHILOSOPHERS: [
    '色彩哲学家',
    {
      INITIAL: {
        DEFECT: 'Blue|蓝色',
        EQUALITY: '平等',
        IRONCLAD: 'Red|红色',
        NECROBINDER: 'Pink|粉色',
        REGENT: 'Orange|橙色',
        SILENT: 'Green|绿色',
      },
    },
  ],
  COLOSSAL_FLOWER: [
    '巨大花卉',
    {
      INITIAL: {
        EXTRACT_CURRENT_PRIZE_1: 'Extract Nectar|采集花蜜',
        REACH_DEEPER_1: 'Reach Deeper|深入探索',
      },
      REACH_DEEPER_1: {
        EXTRACT_CURRENT_PRIZE_2: 'Extract Nectar|采集花蜜',
        REACH_DEEPER_2: 'Reach Deeper|深入探索',
      },
      REACH_DEEPER_2: {
        EXTRACT_INSTEAD: 'Extract Nectar|采集花蜜',
        POLLINOUS_CORE: 'Enter the Center|抵达核心',
      },
    },
  ],
  CRYSTAL_SPHERE: ['水晶球', { INITIAL: { PAYMENT_PLAN: '分期付款', UNCOVER_FUTURE: '揭幕未来' } }],
  DENSE_VEGETATION: [
    '茂密的植被',
    { INITIAL: { REST: '休息', TRUDGE_ON: '坚持跋涉' }, REST: { FIGHT: '战！' } },
  ],
  DOLL_ROOM: [
    '玩偶室',
    {
      INITIAL: {
        EXAMINE: 'Examine Each and Make the Best Choice|仔细检查然后挑选最好的那个',
        RANDOM: 'Pick at Random|随机拿走一尊',
        TAKE_SOME_TIME: '花点时间慢慢来',
      },
    },
  ],
  DOORS_OF_LIGHT_AND_DARK: [
    '光与暗的门扉',
    { INITIAL: { DARK: 'Dark Door|暗之门', LIGHT: 'Light Door|光之门' } },
  ],
  DROWNING_BEACON: ['淹水灯塔', { INITIAL: { BOTTLE: '装瓶', CLIMB: '攀爬' } }],
  ENDLESS_CONVEYOR: [
    '无尽传送带',
    {
      INITIAL: { OBSERVE_CHEF: 'Observe the Chef|观察主厨' },
      ALL: {
        CAVIAR: 'Grab Caviar off the Belt|从传送带上拿份鱼子酱',
        CLAM_ROLL: 'Grab Clam Roll off the Belt|从传送带上拿份蚌肉卷',
        FRIED_EEL: 'Grab Fried Eel off the Belt|从传送带上拿份炸鳗鱼',
        GOLDEN_FYSH: 'Grab Golden Fysh off the Belt|从传送带上拿份金色异鱼',
        JELLY_LIVER: 'Grab Jelly Liver off the Belt|从传送带上拿份果冻肝',
        SEAPUNK_SALAD: 'Grab Seapunk Salad off the Belt|从传送带上拿份海洋混混沙拉',
        SPICY_SNAPPY: 'Grab Spicy Snappy off the Belt|从传送带上拿份香辣薄脆',
        SUSPICIOUS_CONDIMENT: 'Grab Suspicious Condiment off the Belt|从传送带上拿份可疑调味料',
      },
      GRAB_SOMETHING_OFF_THE_BELT: { LEAVE: '离开' },
    },
  ],
  FIELD_OF_MAN_SIZED_HOLES: [
    '人形洞穴之地',
    { INITIAL: { ENTER_YOUR_HOLE: '进入你的洞', RESIST: '抵抗诱惑' } },
  ],
  GRAVE_OF_THE_FORGOTTEN: [
    '遗忘之墓',
    { INITIAL: { ACCEPT: 'Accept the *|接受这颗*', CONFRONT: 'Confront with Truth|让它直面真相' } },
  ],
  HUNGRY_FOR_MUSHROOMS: ['蘑菇饥渴', { INITIAL: { BIG_MUSHROOM: '大蘑菇', FRAGRANT_MUSHROOM: '芳香蘑菇' } }],
  INFESTED_AUTOMATON: [
    '被寄生的自动机械',
    { INITIAL: { STUDY: '学习', TOUCH_CORE: 'Touch the Core|触碰核心' } },
  ],
  JUNGLE_MAZE_ADVENTURE: ['丛林迷宫奇遇', { INITIAL: { JOIN_FORCES: '结伴同行', SOLO_QUEST: '独自挑战' } }],
  LOST_WISP: [
    'The Lost Wisp|迷失鬼火',
    { INITIAL: { CLAIM: 'Capture the Wisp|抓住这团鬼火', SEARCH: 'Search the Nearby Area|搜索附近的区域' } },
  ],
  LUMINOUS_CHOIR: ['冷光合唱团', { INITIAL: { OFFER_TRIBUTE: '供奉', REACH_INTO_THE_FLESH: '探入菌肉' } }],
  MORPHIC_GROVE: ['变形灵林谷', { INITIAL: { GROUP: '大群变形灵', LONER: '落单变形灵' } }],
  POTION_COURIER: ['药水快递员', { INITIAL: { GRAB_POTIONS: '拿走这批药水', RANSACK: '洗劫' } }],
  PUNCH_OFF: [
    '重拳出击',
    { INITIAL: { I_CAN_TAKE_THEM: '我能打两个', NAB: '顺走' }, I_CAN_TAKE_THEM: { FIGHT: '战斗' } },
  ],
  RANWID_THE_ELDER: [
    '长者兰伟德',
    { INITIAL: { POTION: 'Give *|给他*', GOLD: 'Give * Gold|给他*金币', RELIC: 'Give *|给他*' } },
  ],
  REFLECTIONS: [
    'Reflections snoitcelfeR|镜中倒影 影倒中镜',
    { INITIAL: { SHATTER: '打碎', TOUCH_A_MIRROR: '触碰镜子' } },
  ],
  RELIC_TRADER: [
    '遗物交换商',
    {
      INITIAL: {
        BOTTOM: 'Take the Bottom One|拿下面那件',
        MIDDLE: 'Take the Middle One|拿中间这件',
        TOP: 'Take the Top One|拿上面那件',
      },
    },
  ],
  ROOM_FULL_OF_CHEESE: ['满屋芝士', { INITIAL: { GORGE: '大快朵颐', SEARCH: '仔细翻找' } }],
  ROUND_TEA_PARTY: [
    'The Round Tea Party|圆桌茶会',
    {
      INITIAL: { ENJOY_TEA: 'Enjoy Your Tea|喝杯好茶', PICK_FIGHT: 'Pick a Fight|挑事斗殴' },
      PICK_FIGHT: { CONTINUE_FIGHT: 'Continue|继续' },
    },
  ],
  SAPPHIRE_SEED: ['蓝宝石种子', { INITIAL: { EAT: 'Consume|吃下', PLANT: 'Plant and Nourish|种植培育' } }],
  SELF_HELP_BOOK: [
    '自助指南',
    {
      INITIAL: {
        NO_OPTIONS: 'Move On|离开',
        READ_ENTIRE_BOOK: 'Read the Entire Book|读完整本书',
        READ_PASSAGE: 'Read a Random Passage|随便读个一段',
        READ_THE_BACK: '读下封底',
      },
    },
  ],
  SLIPPERY_BRIDGE: [
    '滑脚木桥',
    {
      INITIAL: { HOLD_ON_0: 'Hold On|再撑一会', OVERCOME: '跨越' },
      HOLD_ON_0: { HOLD_ON_1: 'Hold On|再撑一会' },
      HOLD_ON_1: { HOLD_ON_2: 'Hold On|再撑一会' },
      HOLD_ON_2: { HOLD_ON_3: 'Hold On|再撑一会' },
      HOLD_ON_3: { HOLD_ON_4: 'Hold On|再撑一会' },
      HOLD_ON_4: { HOLD_ON_5: 'Hold On|再撑一会' },
      HOLD_ON_5: { HOLD_ON_6: 'Hold On|再撑一会' },
      HOLD_ON_6: { HOLD_ON_LOOP: 'Hold On|再撑一会' },
      HOLD_ON_LOOP: { HOLD_ON_LOOP: 'Hold On|再撑一会' },
    },
  ],
  SPIRALING_WHIRLPOOL: ['螺旋漩涡', { INITIAL: { DRINK: '饮用', OBSERVE: '观察', REACH_IN: 'Reach In' } }],
  SPIRIT_GRAFTER: ['灵魂嫁接者', { INITIAL: { LET_IT_IN: '接纳', REJECTION: '拒绝' } }],
  STONE_OF_ALL_TIME: ['永恒之石', { INITIAL: { LIFT: 'Drink and Lift|喝药抬起', PUSH: '用力去推' } }],
  SUNKEN_STATUE: [
    'The Sunken Statue|沉没雕像',
    { INITIAL: { DIVE_INTO_WATER: 'Dive into the Water|潜水', GRAB_SWORD: 'Grab the Sword|拿起石剑' } },
  ],
  SUNKEN_TREASURY: ['淹水金库', { INITIAL: { FIRST_CHEST: '第一个箱子', SECOND_CHEST: '第二个箱子' } }],
  SYMBIOTE: ['共生体', { INITIAL: { APPROACH: '靠近', KILL_WITH_FIRE: '用火烧杀' } }],
  TABLET_OF_TRUTH: [
    '真理石板',
    {
      INITIAL: { DECIPHER_1: 'Decipher|解读', SMASH: '砸碎' },
      DECIPHER_1: { DECIPHER: 'Continue Deciphering|继续解读' },
      DECIPHER_2: { DECIPHER: 'Keep Deciphering|继续解读' },
      DECIPHER_3: { DECIPHER: 'KEEP DECIPHERING|继 续 解 读' },
      DECIPHER_4: { DECIPHER: 'Lose Everything|抛下一切' },
      DECIPHER: { GIVE_UP: '放弃' },
    },
  ],
  TEA_MASTER: [
    '茶艺大师',
    { INITIAL: { BONE_TEA: '骨茶', EMBER_TEA: '余烬茶', TEA_OF_DISCOURTESY: '无礼之茶' } },
  ],
  THE_FUTURE_OF_POTIONS: ['药水的未来？', { INITIAL: { POTION: 'Insert * Potion|放入*药水' } }],
  THE_LANTERN_KEY: [
    '灯火钥匙',
    { INITIAL: { KEEP_THE_KEY: '留下钥匙', RETURN_THE_KEY: '交还钥匙' }, KEEP_THE_KEY: { FIGHT: '战斗' } },
  ],
  THE_LEGENDS_WERE_TRUE: [
    '传说是真的',
    { INITIAL: { NAB_THE_MAP: '顺走地图', SLOWLY_FIND_AN_EXIT: '耐心寻找出口' } },
  ],
  THIS_OR_THAT: ['这个还是那个？', { INITIAL: { ORNATE: 'That|那个', PLAIN: 'This|这个' } }],
  TINKER_TIME: [
    '打造时间',
    {
      INITIAL: { CHOOSE_CARD_TYPE: 'Accept|接受' },
      CHOOSE_CARD_TYPE: { ATTACK: 'Weapon|武器', POWER: 'Gadget|装置', SKILL: 'Protector|护具' },
      CHOOSE_RIDER: {
        CHAOS: '混沌',
        CHOKING: '扼杀',
        CURIOUS: '好奇',
        ENERGIZED: '充能',
        EXPERTISE: '专长',
        IMPROVEMENT: '精进',
        SAPPING: '削弱',
        VIOLENCE: '暴力',
        WISDOM: '智慧',
      },
    },
  ],
  TRASH_HEAP: ['垃圾堆', { INITIAL: { DIVE_IN: '扎进垃圾堆', GRAB: 'Grab Random Junk|随便拿点垃圾' } }],
  TRIAL: [
    'The Trial|审判',
    {
      INITIAL: { ACCEPT: '接受', REJECT: '拒绝' },
      REJECT: { ACCEPT: '接受', DOUBLE_DOWN: '坚持到底' },
      MERCHANT: { GUILTY: 'DECIDE: Guilty|判决：有罪', INNOCENT: 'DECIDE: Innocent|判决：无罪' },
      NOBLE: { GUILTY: 'DECIDE: Guilty|判决：有罪', INNOCENT: 'DECIDE: Innocent|判决：无罪' },
      NONDESCRIPT: { GUILTY: 'DECIDE: Guilty|判决：有罪', INNOCENT: 'DECIDE: Innocent|判决：无罪' },
    },
  ],
  UNREST_SITE: [
    '无休之处',
    { INITIAL: { KILL: 'Kill the Trees|杀死树木', REST: 'Rest Anyways|就这样休息' } },
  ],
  WAR_HISTORIAN_REPY: [
    '战史学家 付袭',
    { INITIAL: { UNLOCK_CAGE: 'Unlock the Cage|打开笼子', UNLOCK_CHEST: 'Unlock the Chest|打开宝箱' } },
  ],
  WATERLOGGED_SCRIPTORIUM: [
    '水漫缮写室',
    { INITIAL: { BLOODY_INK: '血液墨水', PRICKLY_SPONGE: '扎手海绵', TENTACLE_QUILL: '触手羽毛笔' } },
  ],
  WELCOME_TO_WONGOS: [
    '欢迎来到旺购百货',
    {
      INITIAL: {
        BARGAIN_BIN: "Wongo's Bargain Bin|旺购的打折货物",
        FEATURED_ITEM: "Wongo's Featured Item|旺购的特选商品",
        LEAVE: '离开',
        MYSTERY_BOX: "Wongo's Mystery Box|旺购的神秘盲盒",
      },
    },
  ],
  WELLSPRING: ['泉水', { INITIAL: { BATHE: '沐浴', BOTTLE: '装瓶' } }],
  WHISPERING_HOLLOW: [
    '低语空谷',
    { INITIAL: { GOLD: 'Exchange Gold|交换金币', HUG: 'Hug the Tree|拥抱树木' } },
  ],
  WOOD_CARVINGS: ['木雕', { INITIAL: { BIRD: '鸟', SNAKE: '蛇', TORUS: '圆环' } }],
  ZEN_WEAVER: [
    '修禅织网者',
    {
      INITIAL: {
        ARACHNID_ACUPUNCTURE: '蜘蛛针灸',
        BREATHING_TECHNIQUES: '呼吸技法',
        EMOTIONAL_AWARENESS: '情绪觉察',
      },
    },
  ],
};

/** Each Ancient's options are relics. */
export const ANCIENT_TITLES: Record<string, string> = {
  NEOW: '涅奥',
  DARV: '达弗',
  NONUPEIPE: '诺奴佩普',
  OROBAS: '欧洛巴斯',
  PAEL: '佩尔',
  TANX: '坦克斯',
  TEZCATARA: '特兹卡塔拉',
  VAKUU: '瓦库',
  THE_ARCHITECT: '建筑师',
};

/** `ID=title`, for the relics' titles that don't give the id. */
export const ANCIENT_RELIC_TITLES = `
  ALCHEMICAL_COFFER=炼金箱 ARCANE_SCROLL=奥术卷轴 ARCHAIC_TOOTH=古老牙齿 ASTROLABE=星盘
  BEAUTIFUL_BRACELET=华美手镯 BIIIG_HUG=大～抱抱 BLACK_STAR=黑星 BLESSED_ANTLER=赐福鹿角
  BLOOD_SOAKED_ROSE=血染玫瑰 BOOMING_CONCH=轰鸣海螺 BRILLIANT_SCARF=艳丽围巾 CALLING_BELL=召唤铃铛
  CHOICES_PARADOX=选择悖论 CLAWS=利爪 CROSSBOW=十字弓 CURSED_KETTLE=诅咒水壶 CURSED_PEARL=诅咒珍珠
  DELICATE_FROND=娇嫩蕨草 DIAMOND_DIADEM=钻石头冠 DISTINGUISHED_CAPE=卓越斗篷 DOWSING_ROD=寻龙尺
  DRIFTWOOD=浮木 DUSTY_TOME=尘封魔典 ECTOPLASM=灵体外质 ELECTRIC_SHRYMP=放电异虾 EMPTY_CAGE=空鸟笼
  ENDLESS_APPETITE=无尽食欲 FIDDLE=小提琴 FISHING_ROD=钓鱼竿 FUR_COAT=皮草大衣 GLASS_EYE=玻璃眼珠 GLITTER=亮片
  GLOWING_ORB=发光之球 GOLDEN_COMPASS=黄金罗盘 GOLDEN_PEARL=金色珍珠 HEFTY_TABLET=沉重石板 INK_BOTTLE=墨水瓶
  IRON_CLUB=铁棒 JEWELED_MASK=宝石面具 JEWELRY_BOX=珠宝盒 KALEIDOSCOPE=万花筒 LARGE_CAPSULE=巨大扭蛋
  LAVA_ROCK=熔岩石 LEAD_PAPERWEIGHT=铅制镇纸 LEAFY_POULTICE=树叶药膏 LOOMING_FRUIT=布质果实
  LORDS_PARASOL=领主阳伞 LOST_COFFER=失物盒 MASSIVE_SCROLL=巨大卷轴 MEAT_CLEAVER=切肉刀 MUSIC_BOX=音乐盒
  MYSTERIOUS_COCOON=谜之茧 NEOWS_BONES=涅奥骨骰 NEOWS_SACRIFICE=涅奥的牺牲 NEOWS_TALISMAN=涅奥的护符
  NEOWS_TORMENT=涅奥的苦痛 NEW_LEAF=新叶 NUTRITIOUS_OYSTER=营养牡蛎 NUTRITIOUS_SOUP=营养汤
  PAELS_BLOOD=佩尔之血 PAELS_CLAW=佩尔之爪 PAELS_EYE=佩尔之眼 PAELS_FLESH=佩尔之肉 PAELS_GROWTH=佩尔的增生组织
  PAELS_HORN=佩尔之角 PAELS_LEGION=佩尔的士兵 PAELS_TEARS=佩尔之泪 PAELS_TOOTH=佩尔之牙 PAELS_WING=佩尔之翼
  PANDORAS_BOX=潘多拉魔盒 PHIAL_HOLSTER=药瓶皮套 PHILOSOPHERS_STONE=贤者之石 POMANDER=橙型香盒
  PRECARIOUS_SHEARS=松动羊毛剪 PRECISE_SCISSORS=精准剪刀 PRESERVED_FOG=腌制活雾 PRISMATIC_GEM=棱彩宝石
  PUMPKIN_CANDLE=南瓜蜡烛 RADIANT_PEARL=发光珍珠 RED_VINE_TEA=赤藤茶 RUNIC_PYRAMID=符文金字塔 SAI=钗
  SAND_CASTLE=沙堡 SCROLL_BOXES=卷轴箱 SEAL_OF_GOLD=黄金印 SEA_GLASS=海玻璃 SERE_TALON=原初之爪
  SIGNET_RING=图章戒指 SILKEN_TRESS=华美发束 SILVER_CRUCIBLE=白银熔炉 SMALL_CAPSULE=小型扭蛋
  SNECKO_EYE=异蛇之眼 SOZU=添水 SPIKED_GAUNTLETS=带刺手甲 STONE_HUMIDIFIER=石炉加湿器 STORYBOOK=故事书
  TANXS_WHISTLE=坦克斯的哨子 THROWING_AXE=投斧 TOASTY_MITTENS=烘焙手套 TOUCH_OF_OROBAS=欧洛巴斯之触
  TOY_BOX=玩具盒 TRI_BOOMERANG=三刃回旋镖 VELVET_CHOKER=天鹅绒颈圈 VERY_HOT_COCOA=烫嘴可可
  VINE_BRACELET=藤蔓手镯 WAR_HAMMER=战锤 WHISPERING_EARRING=低语耳环 WINGED_BOOTS=羽翼之靴
  YUMMY_COOKIE=美味饼干 SEA_GLASS=GEAR_GLASS SEA_GLASS=DEMON_GLASS SEA_GLASS=LICH_GLASS
  SEA_GLASS=NOBLE_GLASS SEA_GLASS=VENOM_GLASS SEA_GLASS=齿轮玻璃 SEA_GLASS=恶魔玻璃 SEA_GLASS=巫妖玻璃
  SEA_GLASS=贵族玻璃 SEA_GLASS=毒液玻璃`;
