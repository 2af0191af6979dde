import type { Prices } from '#shared/contract/models';
import { Problem } from '#shared/notice';
import type { Answer, ChatMessage, Model, Question, RequestOptions } from './model';
import { constrainedAsking, formatOf, usualAsking } from './quirks';
import { type Flaw, readReply, type Reply } from './reply-reader';
import type { Asking } from './request-body';
import { type Facilities, type Job, type ModelSpec, Requester } from './requester';
import { fitChat, fitQuestion } from './window-fit';

const REASONING_PASSED_ON = 1200;

const COMPLAINT: Record<Flaw, string> = {
  capped: 'it ran out of room',
  cut: 'it was cut off',
  blank: 'it was empty',
  onlyThinking: 'it held only thinking',
  noChoice: 'it named no option',
  ambiguous: 'it did not name exactly one option',
  notAnOption: 'what it named is not an option',
};

/** A new conversation, since providers disagree on how thinking and tool calls must be sent back. */
function askedAgain(question: Question, { thinking, text, calls }: Reply, flaw: Flaw): Question {
  const written = [thinking, text, calls[0]?.arguments].filter(Boolean).join('\n');
  const reasoning = Array.from(written).slice(-REASONING_PASSED_ON).join('');
  const parts = [
    ...question.parts,
    ...(reasoning ? [{ text: `Your reasoning so far:\n${reasoning}`, optional: true }] : []),
    {
      text: `Your last reply could not be used: ${COMPLAINT[flaw]}. Answer now, with a choice from 1 to ${question.optionCount}.`,
    },
  ];
  return { ...question, parts };
}

/** A model behind an OpenAI-compatible endpoint. */
export class EndpointModel implements Model {
  readonly id: string;
  readonly name: string;
  readonly vision: boolean;
  readonly local: boolean;
  readonly verified: boolean;
  readonly requester: Requester;

  constructor(
    private readonly spec: ModelSpec,
    facilities: Facilities,
  ) {
    this.requester = new Requester(spec, facilities);
    this.id = spec.id;
    this.name = spec.name || spec.model;
    this.vision = spec.vision;
    this.local = this.requester.local;
    this.verified = spec.verified;
  }

  get prices(): Prices | undefined {
    return this.requester.prices;
  }

  async choose(asked: Question, options: RequestOptions): Promise<Answer> {
    const { requester, spec } = this;
    const question = { ...asked, screenshot: this.vision ? asked.screenshot : undefined };
    const preferred = requester.learned.format ?? requester.preset.format;
    const job: Job = {
      ...this.playThinking(),
      shown: 'thinking',
      asking: (lacks) => spec.format ?? usualAsking(preferred, lacks),
      fit: (room, asking) => fitQuestion(question, asking, room),
    };
    const first = await requester.ask(job, options);
    const { thinking } = first.reply;
    if (thinking) requester.learn({ thinks: true });
    const reading = readReply(first.reply, question.optionCount);
    if ('choice' in reading) {
      this.remember(first.asking);
      return { ...reading, thinking: thinking || undefined, unusableReplies: 0 };
    }

    const schemaIgnored = first.asking === 'schema' && reading.flaw === 'noChoice' && !spec.format;
    const again = askedAgain(question, first.reply, reading.flaw);
    const { reply, asking } = await requester.ask(
      {
        level: job.level === 'auto' && !thinking ? 'auto' : 'off',
        levelOptional: true,
        roomier: reading.flaw === 'capped',
        shown: 'thinking',
        asking: (lacks) => constrainedAsking(schemaIgnored ? new Set([...lacks, 'schema']) : lacks),
        fit: (room, way) => fitQuestion(again, way, room),
      },
      options,
    );
    const allThinking = [thinking, reply.thinking].filter(Boolean).join('\n') || undefined;
    const second = readReply(reply, question.optionCount);
    if ('choice' in second) {
      this.remember(asking);
      return { ...second, thinking: allThinking, unusableReplies: 1 };
    }
    const overthinks = reply.thinking && (second.flaw === 'capped' || second.flaw === 'onlyThinking');
    const key = overthinks ? 'models.flaw.thinking' : 'models.flaw.format';
    return { thinking: allThinking, unusableReplies: 2, flaw: { message: { key }, next: 'openSettings' } };
  }

  async chat(given: ChatMessage[], options: RequestOptions): Promise<string> {
    const messages = this.vision ? given : given.map(({ role, text }) => ({ role, text }));
    const job: Job = {
      level: this.spec.thinking,
      levelOptional: false,
      shown: 'text',
      fit: (room) => fitChat(messages, room),
    };
    let { reply } = await this.requester.ask(job, options);
    if (!reply.text)
      ({ reply } = await this.requester.ask({ ...job, roomier: reply.finish === 'length' }, options));
    if (reply.text) return reply.finish === 'length' ? `${reply.text}…` : reply.text;
    throw new Problem({
      message: { key: reply.thinking ? 'models.flaw.thinking' : 'models.flaw.blank' },
      next: 'openSettings',
    });
  }

  /** An unknown endpoint gets the portable request until its model is seen to think. */
  private playThinking(): Pick<Job, 'level' | 'levelOptional'> {
    const { thinking, preset } = this.spec;
    if (thinking !== 'auto') return { level: thinking, levelOptional: false };
    return {
      level: preset === 'custom' && !this.requester.learned.thinks ? 'auto' : 'off',
      levelOptional: true,
    };
  }

  private remember(asking: Asking): void {
    if (!this.spec.format) this.requester.learn({ format: formatOf(asking) });
  }
}
