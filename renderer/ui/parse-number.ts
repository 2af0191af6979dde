/** Reads full-width digits, grouped thousands and a dollar sign. "1,5" could be two things, so it is NaN. */
export function parseNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^\$\s*(?=.)/, '');
  if (plain === '') return undefined;
  return /^-?(\d*|[1-9]\d{0,2}([, ]\d{3})+)([.。]\d*)?$/.test(plain)
    ? Number(plain.replace(/[, ]/g, '').replace('。', '.'))
    : NaN;
}
