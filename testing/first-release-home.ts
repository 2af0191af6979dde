import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const usage = (requests: number): object => ({
  requests,
  promptTokens: 400 * requests,
  completionTokens: 30 * requests,
  cachedTokens: 0,
  unreported: 0,
  cost: 0,
  unpriced: requests,
});
const at = '2026-12-30T20:15:00.000Z';
const origin = 'http://127.0.0.1:1';
const attached = { state: false, screenshot: false };
const chat = (question: string): object => ({
  version: 1,
  messages: [
    { role: 'user', text: question, at },
    { role: 'assistant', text: 'It depends on your HP.', at, model: 'small', attached },
  ],
});
const arenaRun = {
  seed: 'ARENA1',
  won: true,
  floor: 17,
  hpLost: 52,
  decisions: 0,
  steppedIn: 0,
  replies: 0,
  unusableReplies: 0,
  ms: 0,
  usage: usage(0),
};
const run = { character: 'SILENT', seed: 'OLDRUN', ascension: 0, act: 1, floor: 6, hp: 41, maxHp: 70 };
const journal = [
  {
    type: 'run',
    version: 1,
    id: '20261230201500000-0a0b0c',
    startedAt: at,
    mod: 'sts2-agent',
    practice: true,
    seat: 'player',
    character: 'SILENT',
    seed: 'OLDRUN',
    ascension: 0,
  },
  { type: 'usage', at, act: 1, floor: 6, usage: usage(1), model: 'small' },
  {
    type: 'decision',
    number: 1,
    at,
    act: 1,
    floor: 6,
    screen: 'rest',
    hp: 41,
    maxHp: 70,
    options: ['Rest', 'Upgrade Neutralize'],
    choice: 2,
    chooser: 'model',
    model: 'small',
    ms: 900,
    moves: [{ label: 'Smith', status: 'done' }],
    snapshot: { game: 'sts2', screen: 'rest', run },
    unchanged: [],
    memory: { room: { floor: 6 }, fights: [] },
  },
  { type: 'end', at, act: 1, floor: 7, outcome: 'defeat', hp: 0, memory: { room: { floor: 7 }, fights: [] } },
];
const player = (id: number, gold: number): object => ({
  net_id: id,
  character: 'IRONCLAD',
  hp: 66,
  maxHp: 80,
  gold,
  deck: ['STRIKE_IRONCLAD', 'DEFEND_IRONCLAD', 'BASH'].map((card) => ({
    id: card,
    upgraded: card === 'BASH',
  })),
  relics: ['BURNING_BLOOD'],
  potions: ['FIRE_POTION', null, null],
  removals: 0,
});

/** These are 0.1.0's formats. They must never follow a change of today's. */
const FILES: Record<string, object> = {
  'settings.json': {
    version: 1,
    models: {
      endpoints: [{ id: 'e1', preset: 'custom', name: '', baseUrl: `${origin}/v1` }],
      models: [
        {
          id: 'm1',
          endpoint: 'e1',
          model: 'small',
          name: '',
          thinking: 'auto',
          vision: false,
          format: null,
          contextWindow: null,
          timeoutSeconds: null,
          promptPrice: null,
          completionPrice: null,
          cachedPrice: null,
          verified: ['chat', 'play'],
        },
      ],
      roles: { chat: 'm1' },
      budget: { requests: 77, tokens: 3_000_000, dollars: 2, countLocal: false },
    },
    games: { address: '' },
    play: { ask: 'everyTurn', leaveFights: false, notes: 'Take shivs.', pace: 'watch' },
    teammate: {
      gamePath: '',
      character: 'SILENT',
      driver: 'model',
      leadsOnMap: true,
      firstAtChests: false,
      banter: 'off',
      thinkingSeconds: 20,
      startSeconds: 90,
    },
    connect: { enabled: false, port: 18_650, rawInput: false, forbidden: [] },
    window: {
      language: 'system',
      pinned: false,
      mini: false,
      notify: true,
      closeToTray: false,
      toggleHotkey: 'Control+Shift+F9',
      pauseHotkey: 'Control+Shift+F10',
    },
  },
  'keys.json': {
    version: 1,
    keyring: {},
    file: { e1: { origin, ending: 'wxyz', value: 'not-a-real-key-wxyz' } },
  },
  'spending.json': { version: 1, spent: usage(12), spentLocally: usage(0), holds: [] },
  'learned.json': {
    version: 1,
    models: { [`${origin}/v1 small`]: { lacks: [], format: 'tool', tokensPerByte: 0.3 } },
  },
  'teammate.json': { version: 1, added: {} },
  'chat.json': chat('Rest or smith?'),
  'arena.json': {
    version: 1,
    entrants: [{ id: 'tactician', name: 'tactician', release: '0.1.0', runs: [arenaRun] }],
  },
  'runs/20261230201500000-0a0b0c/journal.jsonl': journal,
  'runs/20261230201500000-0a0b0c/chat.json': chat('Is this elite safe?'),
  'practice/SlayTheSpire2/steam/76561198000000001/modded/profile1/saves/current_run_mp.save': {
    schema_version: 1,
    seed: 'OLDCOOP',
    mode: 'standard',
    ascension: 0,
    path: [3],
    seen: [],
    players: [player(1, 140), player(1001, 99)],
  },
};

/** Fills a folder with a small home, as release 0.1.0 would have left it. */
export function writeFirstReleaseHome(home: string): void {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(
      join(home, name),
      [content]
        .flat()
        .map((value) => `${JSON.stringify(value)}\n`)
        .join(''),
    );
  }
}
