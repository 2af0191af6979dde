const irregular: Record<string, string> = {
  STRIKE_IRONCLAD: 'Strike',
  STRIKE_SILENT: 'Strike',
  DEFEND_IRONCLAD: 'Defend',
  DEFEND_SILENT: 'Defend',
  ASCENDERS_BANE: "Ascender's Bane",
};

/** `BAG_OF_MARBLES` is "Bag of Marbles", and `TWIG_SLIME_M` "Twig Slime (M)". */
export function nameOf(id: string): string {
  return (
    irregular[id] ??
    id
      .replace(/_POWER$|_RUBY/, '')
      .toLowerCase()
      .split('_')
      .map((word) => (/^(of|the|and|on)$/.test(word) ? word : word[0]!.toUpperCase() + word.slice(1)))
      .join(' ')
      .replace(/ ([SM])$/, ' ($1)')
  );
}
