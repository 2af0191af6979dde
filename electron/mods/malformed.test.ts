import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Problem } from '#shared/notice';
import { autospire } from './autospire/adapter';
import { communicationMod } from './communicationmod/adapter';
import { sts2mcp } from './sts2mcp/adapter';
import { autospireDialect } from '../../testing/contract/autospire';
import { communicationModDialect } from '../../testing/contract/communicationmod';
import { sts2mcpDialect } from '../../testing/contract/sts2mcp';

/** Each object or array within `value`, with each of its keys. */
const fields = (value: any): [any, string][] =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key] as [any, string], ...fields(value[key])])
    : [];

it.each([
  ['STS2MCP', sts2mcp, sts2mcpDialect],
  ['autoSpire', autospire, autospireDialect],
  ['CommunicationMod', communicationMod, communicationModDialect],
])('%s: a state with any one field replaced is read, or refused with a Problem', (_, adapter, dialect) => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, 'constructor', '__proto__', 1.5),
  );
  fc.assert(
    fc.property(fc.nat(), odd, (place, value) => {
      const state = structuredClone(dialect.fight());
      const all = fields(state);
      const [holder, key] = all[place % all.length]!;
      holder[key] = value;
      try {
        expect(adapter.read(state).fingerprint).toBeTruthy();
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});
