import { answerFields, type Prices } from '#shared/contract/models';
import { modelName } from '#shared/model-roles';
import { Problem } from '#shared/notice';
import { ProviderFault } from './fault';
import type { Answer, ChatMessage, Model, Question, RequestOptions } from './model';
import { constrainedAsking, formatOf, usualAsking } from './quirks';
import { type ReplyFlaw, readReply, type ModelReply } from './reply-reader';
import { type RequestServices, type RequestPlan, type ModelSpec, Requester } from './requester';
import { fitChat, fitQuestion } from './window-fit';

const REASONING_PASSED_ON = 1200;
const FILTERED_FINISH = /filter|sensitive|safety|refusal/i;
const SENTENCE_END = /[.!?。！？…][\p{P}`]*$/u;

const COMPLAINT: Record<ReplyFlaw, string> = {
  capped: 'it ran out of room',
  cut: 'it was cut off',
  blank: 'it was empty',
  onlyThinking: 'it held only thinking',
  noChoice: 'it named no option',
  ambiguous: 'it did not name exactly one option',
  notAnOption: 'what it named is not an option',
};

/** A new conversation, since providers disagree on how thinking and tool calls must be sent back. */
function askedAgain(question: Question, { thinking, text, calls }: ModelReply, flaw: ReplyFlaw): Question {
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
  readonly endpointName: string;
  readonly setup: string;
  readonly requester: Requester;

  constructor(
    private readonly spec: ModelSpec,
    services: RequestServices,
  ) {
    this.requester = new Requester(spec, services);
    this.id = spec.id;
    this.name = modelName(spec);
    this.vision = spec.vision;
    this.local = this.requester.local;
    this.verified = spec.verified;
    this.endpointName = spec.endpointName;
    this.setup = JSON.stringify([spec.baseUrl, ...answerFields.map((field) => spec[field])]);
  }

  get prices(): Prices | undefined {
    const { source, ...prices } = this.requester.pricing;
    return source === 'assumed' ? undefined : prices;
  }

  /** A refusal of one prompt or one reply leaves this decision unanswered, and stops nothing. */
  async choose(question: Question, options: RequestOptions): Promise<Answer> {
    const answeredBefore = this.requester.learned.format !== undefined;
    try {
      return await this.answer(question, options);
    } catch (error) {
      if (!(error instanceof ProviderFault)) throw error;
      const { kind, notice: flaw } = error;
      if (kind === 'filtered' || kind === 'generation') return { unusableReplies: 0, flaw, declined: true };
      // It could also be about the account, so play pauses if it keeps coming.
      if (kind === 'request' && answeredBefore) return { unusableReplies: 0, flaw };
      throw error;
    }
  }

  private async answer(asked: Question, options: RequestOptions): Promise<Answer> {
    const { requester, spec } = this;
    const question = { ...asked, screenshot: this.vision ? asked.screenshot : undefined };
    const preferred = requester.learned.format ?? requester.preset.format;
    const plan: RequestPlan = {
      ...this.playThinking(),
      shown: 'thinking',
      asking: (lacks) => spec.format ?? usualAsking(preferred, lacks),
      proven: (asking) =>
        formatOf(asking) === requester.learned.format && plan.level === requester.learned.level,
      fit: (room, asking) => fitQuestion(question, asking, room),
    };
    const first = await requester.ask(plan, options);
    const { thinking } = first.reply;
    if (thinking) requester.learn({ thinks: true });
    const reading = readReply(first.reply, question.optionCount);
    if ('choice' in reading) {
      requester.learn({ format: formatOf(first.asking), level: plan.level });
      return { ...reading, thinking: thinking || undefined, unusableReplies: 0 };
    }

    if (FILTERED_FINISH.test(first.reply.finish))
      return { unusableReplies: 0, flaw: { message: { key: 'models.fault.filtered' } }, declined: true };

    const schemaIgnored = first.asking === 'schema' && reading.flaw === 'noChoice' && !spec.format;
    const again = askedAgain(question, first.reply, reading.flaw);
    const { reply, asking } = await requester.ask(
      {
        level: plan.level === 'auto' && !thinking ? 'auto' : 'off',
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
      requester.learn({ format: formatOf(asking), level: undefined });
      return { ...second, thinking: allThinking, unusableReplies: 1 };
    }
    const overthinks = reply.thinking && (second.flaw === 'capped' || second.flaw === 'onlyThinking');
    const key = overthinks ? 'models.flaw.thinking' : 'models.flaw.format';
    return { thinking: allThinking, unusableReplies: 2, flaw: { message: { key }, next: 'openSettings' } };
  }

  async chat(given: ChatMessage[], options: RequestOptions): Promise<string> {
    const messages = this.vision ? given : given.map(({ role, text }) => ({ role, text }));
    const plan: RequestPlan = {
      level: this.spec.thinking,
      levelOptional: false,
      shown: 'text',
      fit: (room) => fitChat(messages, room),
    };
    let { reply } = await this.requester.ask(plan, options);
    if (!reply.text)
      ({ reply } = await this.requester.ask({ ...plan, roomier: reply.finish === 'length' }, options));
    const brokenOff = reply.finish === 'length' || (!reply.finish && !SENTENCE_END.test(reply.text));
    if (reply.text) return brokenOff ? `${reply.text}…` : reply.text;
    throw new Problem({
      message: { key: reply.thinking ? 'models.flaw.thinking' : 'models.flaw.blank' },
      next: 'openSettings',
    });
  }

  /** An unknown endpoint gets the portable request until its model is seen to think. */
  private playThinking(): Pick<RequestPlan, 'level' | 'levelOptional'> {
    const { thinking, preset } = this.spec;
    if (thinking !== 'auto') return { level: thinking, levelOptional: false };
    return {
      level: preset === 'custom' && !this.requester.learned.thinks ? 'auto' : 'off',
      levelOptional: true,
    };
  }
}
