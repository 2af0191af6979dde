import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasRecordings, readRecording } from '../../testing/recordings';
import { readReply } from './reply-reader';
import { splitThinking } from './thinking';

const read = (content: string, optionCount = 3, finish = 'stop') =>
  readReply({ ...splitThinking(content), calls: [], finish }, optionCount);
const readCalls = (...calls: [name: string, given: string][]) =>
  readReply(
    {
      text: '',
      thinking: '',
      finish: 'stop',
      calls: calls.map(([name, given]) => ({ name, arguments: given })),
    },
    3,
  );

const packagings: ((choice: number, reason: string) => string)[] = [
  (choice, reason) => JSON.stringify({ reason, choice }),
  (choice, reason) => `Sure:\n\`\`\`json\n${JSON.stringify({ reason, choice }, null, 2)}\n\`\`\`\nGood luck!`,
  (choice, reason) => JSON.stringify([{ name: 'choose', arguments: { reason, choice } }]),
  (choice, reason) => JSON.stringify({ name: 'choose', arguments: JSON.stringify({ reason, choice }) }),
  (choice, reason) =>
    JSON.stringify({ tool_calls: [{ function: { name: 'choose', arguments: { choice, reason } } }] }),
  (choice, reason) => `choose(${JSON.stringify({ choice, reason })})`,
  (choice, reason) => `choose(reason=${JSON.stringify(reason)}, choice=${choice})`,
  (choice, reason) => `Calling choose, arguments = ${JSON.stringify({ reason, choice })}`,
  (choice, reason) =>
    `(Made a function call call_7 to choose with arguments=${JSON.stringify({ reason, choice })})`,
  (choice, reason) =>
    `<tool_call>${JSON.stringify({ name: 'functions.choose', parameters: { reason, choice } })}</tool_call>`,
  (choice, reason) =>
    `<think>{"choice": ${choice + 1}}?</think>\n${JSON.stringify({ reason, choice: String(choice) })}`,
];

it.each([
  '<function=choose><parameter=reason>Safe</parameter><parameter=choice>\n2\n</parameter></function>',
  '<invoke name="choose"><parameter name="choice">2</parameter></invoke>',
  '<tool_call>choose\n<arg_key>choice</arg_key>\n<arg_value>2</arg_value></tool_call>',
  '<function=choose>{"choice": 2}</function>',
  "{'reason': 'it's safe', 'choice':2,}",
  '{choice: 2}',
  '{“choice”: 2}',
  '{"Choice": 2.0}',
  '{"choose": {"choice": 2}}',
  'choose(2)',
  '2',
  '**Option 2**',
  'Choice: 2',
  '<think>\n\n</think>\n\n2',
  'Maybe {"choice": 1}</think>{"choice": 2}',
  'Block {this turn}, then: {"choice": 2}. Again: {"choice": 2}',
  'With Strike(6) in mind: {"choice": 2}',
  'choose({"choice": 2})\nchoose({"choice": 1})',
  '[{"name":"choose","arguments":{"choice":2}},{"name":"choose","arguments":{"choice":3}}]',
  '<tool_call>{"name":"choose","arguments":{"choice":2}}</tool_call>\n<tool_call>{"name":"choose","arguments":{"choice":1}}</tool_call>',
  '```json\n2\n```',
  '<answer>2</answer>',
  '<choose><reason>Safe</reason><choice>2</choice></choose>',
  '**Reason:** safe\n**Choice:** 2',
  '[TOOL_CALLS]choose[ARGS]{"choice":2}',
  '<|tool_call>call:choose{choice:2,reason:<|"|>safe, ok<|"|>}<tool_call|>',
  '<|channel|>analysis<|message|>{"choice":1}<|end|><|channel|>commentary to=functions.choose<|message|>{"choice":2}',
  '<｜DSML｜invoke name="choose"><｜DSML｜parameter name="choice" string="false">2</｜DSML｜parameter></｜DSML｜invoke>',
  '<seed:think>{"choice":1}</seed:think>{"choice":2}',
  '"{\\"choice\\": 2}"',
  '{"reason"："好"，"choice"：2}',
  '{"choice": "Option 2", "action": "play Bash"}',
  '{"reason": "</think>{\'choice\':1}", "choice": 2}',
  'Calling choose, arguments = {"choice":2}\nCalling choose, arguments = {"choice":1}',
  'If I pick option 1 I lose 7 HP. Option 3 is best for damage, but risky. I choose option 2.\n{"choice": 2}',
  '{"reason": "I pick 3 Strikes over option 1", "choice": 2}',
])('reads %j as 2', (text) => expect(read(text)).toMatchObject({ choice: 2 }));

it.each([
  ['   ', 'blank'],
  ['<think>{"choice": 2}', 'onlyThinking'],
  ['<think>{"choice": 2}</think>', 'onlyThinking'],
  ['{"reason": "x", "choice":1', 'cut'],
  ['{"name":"choose","arguments":{"choice":1}', 'cut'],
  ['<function=choose><parameter=choice>2</parameter>', 'cut'],
  ['choose', 'noChoice'],
  ['()', 'noChoice'],
  ['Option 1 loses 2 HP', 'noChoice'],
  ['{"reason": "take option 2"}', 'noChoice'],
  ['{"choice": null}', 'noChoice'],
  ['{"choice": 0}', 'notAnOption'],
  ['{"choice": 4}', 'notAnOption'],
  ['{"choice": -1}', 'notAnOption'],
  ['{"choice": 1.5}', 'notAnOption'],
  ['{"choice": true}', 'notAnOption'],
  ['{"choice": [1, 2]}', 'notAnOption'],
  ['{"choice": "1 or 2"}', 'notAnOption'],
  ['flee({"choice": 2})', 'notAnOption'],
  ['{"name": "flee", "arguments": {"choice": 2}}', 'notAnOption'],
  ['Calling flee, arguments = {"choice": 2}', 'notAnOption'],
  ['{"choice": 1, "choice": 2}', 'ambiguous'],
  ['{"choice": 1, 2}', 'ambiguous'],
  ['{"choice": "1" + "2"}', 'notAnOption'],
  ['Either {"choice": 1} or {"choice": 2}', 'ambiguous'],
  ['I could choose({"choice": 1}), but better is choose({"choice": 2})', 'ambiguous'],
  ['{"choice": 1} No, wait: {"choice": 2', 'ambiguous'],
  ['Do not choose(2)', 'ambiguous'],
  ['For example {"choice": 1}', 'ambiguous'],
  ['{"choice": 1}\nActually, choice: 2', 'ambiguous'],
  ['{"choice": 1} No, option 2 is better.', 'ambiguous'],
  ['{"choice": 1, "reason": "I choose option 2"}', 'ambiguous'],
  ['{"choice": 1, "option": 2}', 'ambiguous'],
  ['{"choice": 1, "answer": {"choice": 2}}', 'ambiguous'],
  ['choose(1) / choose(2)', 'ambiguous'],
  ['choice: 1\nchoice: 2', 'ambiguous'],
  ['choice: 1 or 2', 'notAnOption'],
  ['{"choice": 1}<think>no, 2', 'onlyThinking'],
  ['[TOOL_CALLS]flee[ARGS]{"choice":2}', 'notAnOption'],
  ['<tool_call>flee\n{"choice":2}</tool_call>', 'notAnOption'],
  ['Calling flee with {"choice":2}', 'notAnOption'],
  ['{"name": "run away", "arguments": {"choice": 2}}', 'ambiguous'],
])('acts on nothing in %j', (text, flaw) => expect(read(text)).toEqual({ flaw }));

it('never uses a reply that ran into the cap, however whole it looks', () => {
  expect(read('{"choice": 1}', 3, 'length')).toEqual({ flaw: 'capped' });
});

it('never uses a reply that the server broke off', () => {
  expect(read('{"choice": 1}', 3, 'insufficient_system_resource')).toEqual({ flaw: 'cut' });
});

it('uses no tool call that its own text or arguments contradict', () => {
  const calls = [{ name: 'choose', arguments: '{"choice":1}' }];
  const beside = (text: string) => readReply({ text, thinking: '', finish: 'stop', calls }, 3);
  expect(beside('Option 2 loses HP.')).toMatchObject({ choice: 1 });
  expect(beside('I choose option 2.')).toEqual({ flaw: 'ambiguous' });
  expect(beside('{"choice": 2}')).toEqual({ flaw: 'ambiguous' });
  expect(readCalls(['choose', '{"choice":1} or {"choice":2}'])).toEqual({ flaw: 'ambiguous' });
});

it('takes the first tool call only, and never completes its arguments', () => {
  expect(readCalls(['choose', '{"choice":3,"reason":" Go "}'], ['choose', '{"choice":1}'])).toEqual({
    choice: 3,
    reason: 'Go',
  });
  expect(readCalls(['choose', JSON.stringify('{"choice":3}')])).toMatchObject({ choice: 3 });
  expect(readCalls(['choose', '{"choice":1'])).toEqual({ flaw: 'cut' });
  expect(readCalls(['flee', '{"choice":1}'], ['choose', '{"choice":1}'])).toEqual({ flaw: 'notAnOption' });
});

const pieces = [
  '{',
  '}',
  '[',
  ']',
  '(',
  ')',
  '"',
  "'",
  ':',
  ',',
  ' ',
  '\\',
  '=',
  '-',
  '.',
  'choice',
  '"choice":',
  '{"choice":',
  'choose',
  '"name":',
  '"arguments":',
  '<think>',
  '</think>',
  '```',
  '<function=choose>',
  '</function>',
  '<parameter=choice>',
  '</parameter>',
  '1',
  '2',
  '3',
  '12',
];
const noise = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...pieces), weight: 9 },
      { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
    ),
    { size: 'medium', maxLength: 14 },
  )
  .map((parts) => parts.join(''));
const written = fc.record({
  pack: fc.constantFrom(...packagings),
  choice: fc.integer({ min: 1, max: 30 }),
  reason: fc.oneof(fc.string(), noise).filter((text) => !/think>|choice"?:\s*\d/.test(text)),
});

it('never throws, and never picks an Option that the text doesn’t name', () => {
  const damaged = fc
    .tuple(written, fc.nat(), fc.nat(3), noise)
    .map(([{ pack, choice, reason }, at, lost, added]) => {
      const text = pack(choice, reason);
      return text.slice(0, at % text.length) + added + text.slice((at % text.length) + lost);
    });
  fc.assert(
    fc.property(fc.oneof(noise, damaged), fc.integer({ min: 1, max: 30 }), (text, optionCount) => {
      const reading = read(text, optionCount);
      if (!('choice' in reading)) return;
      expect(reading.choice).toBeGreaterThanOrEqual(1);
      expect(reading.choice).toBeLessThanOrEqual(optionCount);
      expect(splitThinking(text).text.match(/\d+/g)?.map(Number)).toContain(reading.choice);
    }),
    { seed: 11, numRuns: 5000 },
  );
});

it('reads every packaging whatever its reason holds, and no other choice from any start of it', () => {
  fc.assert(
    fc.property(written, fc.nat(), ({ pack, choice, reason }, at) => {
      const text = pack(choice, reason);
      expect(read(text, 40)).toMatchObject({ choice });
      expect({ choice, ...read(text.slice(0, at % text.length), 40) }.choice).toBe(choice);
    }),
    { seed: 12, numRuns: 1500 },
  );
});

it.each(['{"a":', '{"a":1}', 'f(a=', 'choose(1) ', '<function=choose>', '<think>', "{'", 'a'])(
  'gets through a runaway reply of %j',
  (piece) => {
    expect(read(piece.repeat(100_000 / piece.length))).toHaveProperty('flaw');
  },
);

describe.skipIf(!hasRecordings)('a local model’s recorded replies', () => {
  const replies = () =>
    readRecording<{ reply: string }>('llm-replies/text-replies.jsonl.gz').map(({ reply }) => reply);

  it('name other tools, so none is acted on', () => {
    expect(replies().filter((reply) => 'choice' in read(reply, 9))).toEqual([]);
  });

  it('are read once their call is ours', () => {
    const ours = replies()
      .filter((reply) => /card_index|"slot"|"arguments": \{\}|arguments=\{\}/.test(reply))
      .map((reply) =>
        reply
          .replace(/play_card|end_turn|use_potion|(?<=")proceed/g, 'choose')
          .replace(/"(card_index|slot)": \d+/g, '"choice": 2')
          .replaceAll('{}', '{"choice": 2}'),
      );
    expect(ours.length).toBeGreaterThan(15);
    expect(ours.filter((reply) => !('choice' in read(reply)))).toEqual([]);
  });
});
