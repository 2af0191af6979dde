import { parseJson } from '../../platform/json';

/** Quotes inside JSON strings are escaped, so this matches the key alone. */
const SEED = /(?<!\\)("seed"\s*:\s*)(-?\d+)(?=\s*[,}])/g;
const SEED_DIGITS = '0123456789ABCDEFGHIJKLMNPQRSTUVWXYZ';
const SEED_BASE = BigInt(SEED_DIGITS.length);

/** Parses JSON with the 64-bit seed kept exact as a string of digits. */
export function parseState(text: string): unknown {
  return parseJson(text.replace(SEED, '$1"$2"'));
}

/** The seed as the game shows it. A number that has been rounded gives none. */
export function seedCode(seed: string | number): string | undefined {
  if (typeof seed === 'number' && !Number.isSafeInteger(seed)) return undefined;
  let rest = BigInt.asUintN(64, BigInt(seed));
  let code = '';
  do {
    code = SEED_DIGITS[Number(rest % SEED_BASE)] + code;
    rest /= SEED_BASE;
  } while (rest > 0n);
  return code;
}

/** A seed as a player typed it, or nothing if it can't be one. The game reads the letter O as zero. */
export function typedSeed(text: string): string | undefined {
  const code = text.normalize('NFKC').trim().toUpperCase().replaceAll('O', '0');
  return /^[0-9A-Z]{1,13}$/.test(code) ? code : undefined;
}
