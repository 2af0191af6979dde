type Keys = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey'>;

const FUNCTION_KEY = /^F\d+$/;

function keyName({ code, key }: Keys): string | undefined {
  // The letter that the layout gives, which on AZERTY is not the one in `code`.
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^Numpad\d$/.test(code)) return `num${code.at(-1)}`;
  if (FUNCTION_KEY.test(code) || /^(Space|Home|End|PageUp|PageDown|Insert|Delete)$/.test(code)) return code;
  return /^(?:Key|Digit|Arrow)(.+)$/.exec(code)?.[1] ?? /^[`\-=[\]\\;',./]$/.exec(key)?.[0];
}

/** A key press as an Electron accelerator, unless it is one that typing or moving the focus needs. */
export function acceleratorOf(keys: Keys): string | undefined {
  const name = keyName(keys);
  if (!name) return undefined;
  const held = [keys.ctrlKey && 'Control', keys.altKey && 'Alt', keys.metaKey && 'Super'].filter(Boolean);
  if (held.length === 0 && !FUNCTION_KEY.test(name)) return undefined;
  return [...held, keys.shiftKey && 'Shift', name].filter(Boolean).join('+');
}
