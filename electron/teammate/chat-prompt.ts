import type { TeammateSettings } from '#shared/contract/teammate';
import { currentLanguage } from '#shared/text';
import type { ChatMessage } from '../models/model';
import type { Seat } from '../play/seat';
import { describeScene, roleOf } from '../play/talk/talk-prompt';

type Tone = Exclude<TeammateSettings['banter'], 'off'>;

const TONES: Record<Tone, string> = {
  partner: 'an easy-going partner, warm and a little playful',
  adviser: 'a calm adviser, with one useful observation',
  terse: 'a terse briefing, facts only',
};

export function banterPrompt(seat: Seat, tone: Tone, moment: 'start' | 'end'): ChatMessage[] {
  const language = currentLanguage() === 'zh' ? 'Simplified Chinese' : 'English';
  const event = moment === 'start' ? 'A fight begins.' : 'The fight is over.';
  return [
    {
      role: 'system',
      text: `${roleOf(seat)} Say one line of at most 20 words, in ${language}, as ${TONES[tone]}.`,
    },
    { role: 'user', text: `${describeScene(seat, 'brief')}\n\n${event}` },
  ];
}
