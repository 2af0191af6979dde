import { idFromName } from '../screen-text';

/** Turns this game's ids into the form of the second game's, under which the rules know things. */
function idReader(renamed: Record<string, string>): (id: string) => string {
  const ids = new Map(Object.entries(renamed));
  return (id) => ids.get(id) ?? idFromName(id);
}

export const cardId = idReader({
  Strike_R: 'STRIKE_IRONCLAD',
  Strike_G: 'STRIKE_SILENT',
  Strike_B: 'STRIKE_DEFECT',
  Strike_P: 'STRIKE_WATCHER',
  Defend_R: 'DEFEND_IRONCLAD',
  Defend_G: 'DEFEND_SILENT',
  Defend_B: 'DEFEND_DEFECT',
  Defend_P: 'DEFEND_WATCHER',
  'Underhanded Strike': 'SNEAKY_STRIKE',
  'Conserve Battery': 'CHARGE_BATTERY',
  Gash: 'CLAW',
  Redo: 'RECURSION',
  Steam: 'STEAM_BARRIER',
  ClearTheMind: 'TRANQUILITY',
  PathToVictory: 'PRESSURE_POINTS',
  Ghostly: 'APPARITION',
});

export const relicId = idReader({
  Boot: 'THE_BOOT',
  'Paper Frog': 'PAPER_PHROG',
  'Paper Crane': 'PAPER_KRANE',
  'Frozen Egg 2': 'FROZEN_EGG',
  'Molten Egg 2': 'MOLTEN_EGG',
  'Toxic Egg 2': 'TOXIC_EGG',
});

export const potionId = idReader({
  'Explosive Potion': 'EXPLOSIVE_AMPOULE',
  FairyPotion: 'FAIRY_IN_A_BOTTLE',
  FearPotion: 'VULNERABLE_POTION',
  SteroidPotion: 'FLEX_POTION',
});

const powerName = idReader({
  Weakened: 'WEAK',
  Anger: 'ENRAGE',
  Flex: 'STRENGTH_DOWN',
  DexLoss: 'DEXTERITY_DOWN',
  IntangiblePlayer: 'INTANGIBLE',
  Regeneration: 'REGEN',
  Energized: 'ENERGY_NEXT_TURN',
  EnergizedBlue: 'ENERGY_NEXT_TURN',
  'Next Turn Block': 'BLOCK_NEXT_TURN',
  'Draw Card': 'DRAW_CARDS_NEXT_TURN',
});

export function powerId(id: string): string {
  return `${powerName(id).replace(/_POWER$/, '')}_POWER`;
}

export const CHARACTERS = ['IRONCLAD', 'SILENT', 'DEFECT', 'WATCHER'] as const;
export type Character = (typeof CHARACTERS)[number];

export const characterId = idReader({ THE_SILENT: 'SILENT' });

/** The game's own name for the class, in commands and save files. */
export function className(character: Character): string {
  return character === 'SILENT' ? 'THE_SILENT' : character;
}
