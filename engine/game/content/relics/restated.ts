import { type RelicDef, type Trait, withHooks } from '../../fight';

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

/**
 * A relic's hooks with the size that a mod's text gives it, so that a patch to a number needs no update here.
 * Undefined where the text has numbers that the rule can't account for.
 */
export function restatedRelic(relic: RelicDef, text: string): Trait | undefined {
  const { text: own, sizing, trait } = relic;
  // Some mods leave a text's numbers unfilled.
  if (!sizing || text.includes('?')) return trait;
  const expected = numbersIn(own![0]);
  const others = numbersIn(text).filter((number) => {
    const at = expected.indexOf(number);
    if (at >= 0) expected.splice(at, 1);
    return at < 0;
  });
  if (others.length === 0) return trait;
  const isResized = others.length === 1 && expected.includes(sizing.size);
  return isResized ? withHooks(trait, sizing.resized(others[0]!)) : undefined;
}
