import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { sum } from 'es-toolkit';
import { type Language, setLanguage } from '#shared/text';
import { buildQuestion } from '../electron/play/prompt/question';
import { sampleQuestion } from '../electron/play/prompt/sample';
import { playPracticeRun } from '../electron/arena/practice-run';
import type { Model, Question } from '../electron/models/model';
import { requestBody } from '../electron/models/request-body';
import { decide } from '#engine/tactician/decide';
import { newMemory } from '#engine/tactician/memory';
import { atEffort, inlinePlanner } from '../electron/play/planner';
import { hasRecordings } from '../testing/recordings';
import type { Row } from './main';
import { practiceSeeds } from './practice-seeds';
import { recordedBoards } from './recorded-boards';
import { median } from './timing';

const runs = 4;
/** Every fifth recorded state is asked about. */
const RECORDED_STEP = 5;
const reasons: Record<Language, string> = {
  en: 'It blocks most of the attack and keeps the deck on its plan of Strength and cheap attacks.',
  zh: '这样能挡住大部分伤害，同时让牌组继续围绕力量和低费攻击发展。',
};

/** The whole request as it is sent: its JSON, with the tool. */
const tokensOf = (question: Question): number => countTokens(JSON.stringify(requestBody(question)));

interface Figures {
  fight: number;
  largest: number;
  chineseGame: number;
  sample: number;
  floorTokens: number;
  floorRequests: number;
  floorLargest: number;
}

function recorded(): Pick<Figures, 'fight' | 'largest' | 'chineseGame'> {
  const context = { memory: newMemory(), orders: [], effort: 'quick' as const, insight: true };
  const boards = recordedBoards().filter((_, at) => at % RECORDED_STEP === 0);
  const requests = boards.flatMap((board) => {
    const decision = decide(board, context);
    if (!decision || decision.options.length < 2) return [];
    const tokens = tokensOf(buildQuestion(board, decision, context, { notes: '', talk: [] }));
    const inChinese = /\p{Script=Han}/u.test(board.snapshot.run?.deck?.[0]?.name ?? '');
    return [{ tokens, inChinese, inFight: board.snapshot.screen === 'combat' }];
  });
  const fights = requests.filter(({ inFight }) => inFight).map(({ tokens }) => tokens);
  return {
    fight: median(fights),
    chineseGame: median(requests.filter(({ inChinese }) => inChinese).map(({ tokens }) => tokens)),
    largest: Math.max(...requests.map(({ tokens }) => tokens)),
  };
}

/** Plays with the default settings and a model that always takes the favourite. Its replies count too. */
async function practice(
  reason: string,
): Promise<Pick<Figures, 'floorTokens' | 'floorRequests' | 'floorLargest'>> {
  const requests: number[] = [];
  const model: Model = {
    id: 'counter',
    name: 'Counter',
    vision: false,
    local: true,
    verified: true,
    async choose(question) {
      requests.push(tokensOf(question) + countTokens(JSON.stringify({ reason, choice: 1 })));
      return { choice: 1, reason, unusableReplies: 0 };
    },
    chat: async () => '',
  };
  let floors = 0;
  for (const { seed, setup } of practiceSeeds(runs)) {
    floors += (
      await playPracticeRun(seed, {
        setup: { ...setup, acts: 3 },
        planner: atEffort(inlinePlanner, 'quick'),
        model: () => model,
      })
    ).floor;
  }
  return {
    floorTokens: sum(requests) / floors,
    floorRequests: requests.length / floors,
    floorLargest: Math.max(...requests),
  };
}

async function measure(language: Language): Promise<Figures> {
  setLanguage(language);
  return {
    ...recorded(),
    sample: tokensOf(await sampleQuestion(inlinePlanner)),
    ...(await practice(reasons[language])),
  };
}

export default async function tokens(): Promise<Row[]> {
  const chinese = await measure('zh');
  const english = await measure('en');
  const both = (figure: keyof Figures, digits = 0): string =>
    `${english[figure].toFixed(digits)} (Chinese panel: ${chinese[figure].toFixed(digits)})`;
  const fromRecordings: Row[] = [
    ['Tokens in a fight request, median of recorded states', both('fight'), '900'],
    ['Tokens in any request, largest of recorded states', both('largest'), '2,800'],
    ['Tokens in any request, median of the few states recorded in Chinese', both('chineseGame')],
  ];
  return [
    ...(hasRecordings ? fromRecordings : []),
    ['Tokens in a request with 10 cards, 5 enemies and 30 relics', both('sample')],
    [
      `Tokens per practice floor, replies included (${runs} runs of three acts)`,
      both('floorTokens'),
      '1,000',
    ],
    ['Requests per practice floor', both('floorRequests', 2), '1'],
    ['Tokens in the largest practice request, with its reply', both('floorLargest'), '2,800'],
  ];
}
