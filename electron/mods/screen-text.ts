/** Facts that some mods give only as text. English and Chinese are read; other text stays unknown. */

/** `Ascender's Bane` and `JawWorm` become `ASCENDERS_BANE` and `JAW_WORM`, as the game forms its ids. */
export function idFromName(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '')
    .toUpperCase();
}

const HP_LOSS = /lose (\d+) HP|take (\d+) damage|失去 ?(\d+) ?点生命(?!值?上限)|受到 ?(\d+) ?点伤害/i;

/** Whether an event option costs all of `hp`. */
export function optionKills(text: string | undefined, hp: number | undefined): true | undefined {
  const loss = HP_LOSS.exec(text ?? '')
    ?.slice(1)
    .find(Boolean);
  return (loss !== undefined && hp !== undefined && Number(loss) >= hp) || undefined;
}
