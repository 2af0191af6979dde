/** What a card selection is for, and how many cards it takes. */
import type { Action } from '#shared/move';
import type { Selection, SelectionPurpose, Snapshot } from '#shared/snapshot';
import { idFromName } from './screen-text';

/** The source of a shop's or a reward's card removal. */
const REMOVAL = 'CARD_REMOVAL';

/** Cards, potions, relics, rest options and `EVENT.OPTION`s, by the selection that each opens. */
const SOURCES: Record<Exclude<SelectionPurpose, 'unknown'>, string> = {
  remove: `${REMOVAL} COOK BIIIG_HUG EMPTY_CAGE PAELS_TOOTH PRECARIOUS_SHEARS PRECISE_SCISSORS PRESERVED_FOG
    AMALGAMATOR.COMBINE_DEFENDS AMALGAMATOR.COMBINE_STRIKES DOORS_OF_LIGHT_AND_DARK.DARK WELLSPRING.BATHE
    FIELD_OF_MAN_SIZED_HOLES.RESIST LUMINOUS_CHOIR.REACH_INTO_THE_FLESH ZEN_WEAVER.ARACHNID_ACUPUNCTURE
    ZEN_WEAVER.EMOTIONAL_AWARENESS`,
  upgrade: 'SMITH ARMAMENTS POMANDER YUMMY_COOKIE',
  transform: 'BEGONE CHARGE GUARDS SEANCE ASTROLABE CLAWS NEW_LEAF WOOD_CARVINGS.BIRD WOOD_CARVINGS.TORUS',
  enchant: `BEAUTIFUL_BRACELET ELECTRIC_SHRYMP GNARLED_HAMMER KIFUDA PAELS_GROWTH PUNCH_DAGGER ROYAL_STAMP
    TRI_BOOMERANG`,
  discard: 'ACROBATICS DAGGER_THROW HIDDEN_DAGGERS PREPARED SURVIVOR GAMBLERS_BREW',
  exhaust: 'BRAND BURNING_PACT CLEANSE PURITY SCAVENGE TRUE_GRIT ASHWATER',
  gain: `ABUNDANCE DISCOVERY DREDGE GRAVEBLAST HOLOGRAM NEOWS_FURY QUASAR SECRET_TECHNIQUE SECRET_WEAPON
    SEEKER_STRIKE SPLASH WISH ATTACK_POTION COLORLESS_POTION POWER_POTION SKILL_POTION LIQUID_MEMORIES
    DROPLET_OF_PRECOGNITION HEFTY_TABLET LEAD_PAPERWEIGHT MASSIVE_SCROLL SEA_GLASS
    BRAIN_LEECH.SHARE_KNOWLEDGE ROOM_FULL_OF_CHEESE.GORGE`,
  putBack: 'GLIMMER PHOTON_CUT THINKING_AHEAD',
  drawNext: 'COSMIC_INDIFFERENCE HEADBUTT',
  copy: 'DUAL_WIELD HEIRLOOM_HAMMER NIGHTMARE DOLLYS_MIRROR',
  retain: 'SNAP',
  play: 'DECISIONS_DECISIONS',
  improve: 'HAND_TRICK TRANSFIGURE TOUCH_OF_INSANITY BOTTLED_FLAME BOTTLED_LIGHTNING BOTTLED_TORNADO',
  makeEthereal: 'SCULPTING_STRIKE',
};

const SOURCE_PURPOSES = new Map(
  Object.entries(SOURCES).flatMap(([purpose, ids]) =>
    ids.split(/\s+/).map((id) => [id, purpose as SelectionPurpose] as const),
  ),
);

/** The first that fits counts. A pile's name is no verb. */
const PROMPT_PURPOSES: [SelectionPurpose, RegExp][] = [
  ['putBack', /top of your draw|抽牌堆.?顶/i],
  ['gain', /(?:into|in|to) your (?:hand|deck)\W*$|starting deck|[加放]入.{0,4}(?:手牌|牌组)|初始牌组/i],
  ['remove', /remove|移除/i],
  ['transform', /transform|变化/i],
  ['enchant', /enchant|附魔/i],
  ['upgrade', /upgrade\b|升级/i],
  ['copy', /copy|duplicate|复制/i],
  ['retain', /retain|保留/i],
  ['makeEthereal', /add ethereal|添加虚无/i],
  ['improve', /add (?:sly|replay)|make free|添加(?:奇巧|重放)|免费/i],
  ['exhaust', /exhaust(?! pile)|消耗(?!牌?堆)/i],
  ['discard', /discard(?! pile)|to replace|丢弃|替换/i],
  ['play', /to play\b|打出/i],
];

/** Prompts that name no purpose, and that one card alone uses, on the hand. */
const HAND_PROMPT_PURPOSES: [SelectionPurpose, RegExp][] = [
  ['play', /^(?:decide a skill|选择一张技能牌)\W*$/i],
  ['copy', /^(?:choose a (?:colorless )?card|选择一张(?:无色)?牌)[.。]?$/i],
];

export interface SelectionClues {
  /** What the kind of screen tells, in any language. */
  screen?: SelectionPurpose;
  source?: string;
  prompt?: string;
  /** The cards are picked in the hand, not on a grid. */
  inHand: boolean;
}

/**
 * The source tells in any language. A prompt that names its purpose still wins, since a card can set off
 * another's selection: Acrobatics may shuffle, and then Stratagem asks first.
 */
export function selectionPurpose({ screen, source, prompt = '', inHand }: SelectionClues): SelectionPurpose {
  const fitting = (table: typeof PROMPT_PURPOSES): SelectionPurpose | undefined =>
    table.find(([, pattern]) => pattern.test(prompt))?.[0];
  const purpose =
    screen ??
    fitting(PROMPT_PURPOSES) ??
    sourcePurpose(source) ??
    (inHand ? fitting(HAND_PROMPT_PURPOSES) : undefined);
  // Headbutt and Thinking Ahead share a prompt, but only one costs a card of the hand.
  return purpose === 'putBack' && !inHand ? 'drawNext' : (purpose ?? 'unknown');
}

/** An Ancient's option is named after the relic that it gives. */
function sourcePurpose(source = ''): SelectionPurpose | undefined {
  const parts = source.split('.');
  return SOURCE_PURPOSES.get(`${parts[0]}.${parts.at(-1)}`) ?? SOURCE_PURPOSES.get(parts.at(-1)!);
}

/** The id of what `action` plays or obtains, in case it opens a selection. */
function sourceOf(action: Action, { combat, shop, rewards }: Snapshot): string | undefined {
  switch (action.kind) {
    case 'playCard':
      return combat?.hand.find(({ key }) => key === action.card)?.id;
    case 'usePotion':
      return action.potion;
    case 'takeRelic':
      return action.relic;
    case 'eventOption':
    case 'restOption':
      return action.option;
    case 'buy': {
      const item = shop?.items?.find(({ key }) => key === action.item);
      return item?.kind === 'removal' ? REMOVAL : item?.kind === 'relic' ? item.relic.id : undefined;
    }
    case 'claimReward': {
      const reward = rewards?.find(({ key }) => key === action.reward);
      if (reward?.kind === 'relic') return reward.relic?.id ?? idFromName(reward.name);
      return reward?.kind === 'removal' ? REMOVAL : undefined;
    }
    default:
      return undefined;
  }
}

/** Remembers which of our own Moves opened the selection on screen. */
export class SelectionSource {
  id?: string;
  /** Its own words, if it is an event's option. */
  words?: string;
  private used = false;

  /** For a Move that was not refused. */
  note(action: Action, before: Snapshot | undefined): void {
    if (!before || before.selection || before.modal) return;
    this.id = sourceOf(action, before);
    const option = before.event?.options.find(({ id }) => id === this.id);
    this.words = option && `${option.name} ${option.text ?? ''}`;
    this.used = false;
  }

  /** A source lasts until its selection has closed. */
  see({ screen, selection }: Snapshot): void {
    if (selection) this.used = true;
    else if (this.used && !['playerMenu', 'transition', 'modal'].includes(screen))
      this.id = this.words = undefined;
  }
}

const CHINESE_COUNTS = '一二三四五';

/** How many cards a prompt such as `Choose up to 2 cards to Exhaust.` asks for. */
export function promptedCount(prompt = '', offered: number): Pick<Selection, 'min' | 'max'> {
  if (/any number|任意(?:数量|张)|^(?:choose|select) cards to transform|^选择要变化/i.test(prompt))
    return { min: 0, max: offered };
  const digits = prompt
    .replace(/\b(?:an?|one)\b|(?<=选择)要(?=添加)/i, '1')
    .replace(/[一二两三四五](?=张)/, (word) => String(CHINESE_COUNTS.indexOf(word.replace('两', '二')) + 1));
  const count = /(?:choose|select|decide|up to|选择|至多|最多)\D{0,12}(\d{1,2})/i.exec(digits)?.[1];
  if (count === undefined) return {};
  const max = Math.min(Number(count), offered);
  return { min: /up to|至多|最多/i.test(prompt) ? 0 : max, max };
}
