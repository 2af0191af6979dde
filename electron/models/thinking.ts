import { jsonIn } from '../storage/json-in';

const TAG = String.raw`(?:\w{1,12}:)?(?:think|thinking|thought|reasoning)`;
const START = new RegExp(
  String.raw`<${TAG}(?: [^<>]{1,80})?>|\[THINK\]|◁think▷|<\|channel\|>analysis|<\|channel>thought`,
  'i',
);
const END = new RegExp(
  String.raw`</${TAG}>|\[/THINK\]|◁/think▷|<channel\|>|<\|channel\|>(?:final<\|message\|>|commentary)`,
  'i',
);

/**
 * Only what follows the last thinking block is the reply, so a block that never closes leaves none.
 * Some templates open the block in the prompt. A tag inside a JSON string is only text.
 */
export function splitThinking(content: string): { text: string; thinking: string } {
  const blocks = content.split(END);
  const text = START.test(blocks.at(-1) ?? '') ? '' : (blocks.pop() ?? '');
  if (blocks.length > 0 && jsonIn(content)) return { text: content.trim(), thinking: '' };
  return { text: text.trim(), thinking: blocks.join('\n').split(START).join('').trim() };
}
