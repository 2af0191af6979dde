import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRedactor, redactedJson } from './redactor';

it.each([
  ['Authorization: Bearer abc123.def456', 'abc123'],
  ['{"apiKey":"plainword"}', 'plainword'],
  ['{\\"api_key\\": \\"plainword\\"}', 'plainword'],
  ['Incorrect key sk-proj-abcDEF123456 given', 'abcDEF'],
  ['https://me:hunter22@llm.example/v1', 'hunter22'],
  ['https://llm.example/v1?code=hunter22', 'hunter22'],
  ['https://gateway.example/a1B2c3D4e5F6g7H8/v1', 'a1B2c3'],
  ['steam/76561198000000001/profile1', '76561198'],
  ['Steam\\userdata\\39734273\\2868840', '39734273'],
  ['C:\\Users\\First Last\\AppData', 'Last'],
  ['"C:\\\\Users\\\\玩家\\\\AppData"', '玩家'],
  ['file:///home/player/x and %2FUsers%2Fplayer%2Fx', 'player'],
  ['at /srv/people/p1/game', 'p1'],
])('hides the secret in %s', (text, secret) => {
  expect(createRedactor('/srv/people/p1').redact(text)).not.toContain(secret);
});

it.each([
  'Strike → Nibbit: lose 7 HP',
  'Basic attacks first',
  '"promptTokens": 12345',
  'http://127.0.0.1:8080/v1/chat/completions',
  'Secret: Portal',
])('leaves %s alone', (text) => {
  expect(createRedactor().redact(text)).toBe(text);
});

it('hides any known key, and keeps JSON valid', () => {
  fc.assert(
    fc.property(fc.string({ minLength: 12 }), fc.string(), (key, around) => {
      const redactor = createRedactor();
      redactor.hide(key);
      const { text } = JSON.parse(redactedJson(redactor, { text: `${around}${key}${around}` }));
      expect(text).not.toContain(key);
    }),
    { seed: 1 },
  );
});
