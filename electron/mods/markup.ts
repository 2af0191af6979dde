const IMAGE = /(?:res:\/\/[\w/]{0,200}\/|\[)(\w{1,80})\.png\]?/g;
const COUNTED_ICON = /\[(energy|star):(\d{1,2})\]/g;
const TAG = /\[\/?[a-z_]{1,30}(?:[= ][^[\]]{0,100})?\]/g;
const PLACEHOLDER = /\{(\w{0,80})(?::([^{}]{0,500}))?\}/g;
const MAX_TEMPLATE_DEPTH = 4;

const icon = (name: string): string => (name.includes('energy') ? '⚡' : name.includes('star') ? '★' : '');

/**
 * The game's rich text as plain text on one line, or undefined if nothing is left.
 * `vars` fill a template such as `Heal {Heal} HP`; a number that is not given becomes `?`.
 */
export function plainText(
  text: string | null | undefined,
  vars: Record<string, number> = {},
): string | undefined {
  if (!text) return undefined;
  const plain = fillTemplate(text, vars)
    .replace(IMAGE, (_, name: string) => icon(name))
    .replace(COUNTED_ICON, (_, name: string, count: string) => icon(name).repeat(Number(count)))
    .replace(TAG, '')
    .replace(/\s+/g, ' ')
    .trim();
  return plain || undefined;
}

function fillTemplate(template: string, vars: Record<string, number>): string {
  let text = template;
  for (let depth = 0; depth < MAX_TEMPLATE_DEPTH && text.includes('{'); depth++) {
    text = text.replace(PLACEHOLDER, (_, name: string, format = '') =>
      fill(name, format as string, Object.hasOwn(vars, name) ? vars[name] : undefined),
    );
  }
  return text;
}

function fill(name: string, format: string, value: number | undefined): string {
  if (name === 'singleStarIcon') return '★';
  const icons = /^(energy|star)Icons\((\d*)\)$/.exec(format);
  if (icons) {
    const count = icons[2] ? Number(icons[2]) : value;
    const symbol = icon(icons[1] ?? '');
    return count !== undefined && count > 0 && count < 10 ? symbol.repeat(count) : `${count ?? '?'}${symbol}`;
  }
  if (format === '' || format.endsWith('()')) return String(value ?? '?');
  // What is left chooses between branches, and the last is the usual one.
  const branches = format.replace(/^(plural|show|cond|choose\([^)]*\)):/, '').split('|');
  if (format.startsWith('plural:') && value === 1) return branches[0] ?? '';
  return branches.length > 1 ? (branches.at(-1) ?? '') : '';
}
