import type { Attachments, chatCommands, ChatEntry } from '#shared/contract/chat';
import { type Notice, Problem, toNotice } from '#shared/notice';
import type { LiveBoard } from '../play/game-link';
import type { Seat } from '../play/seat';
import type { Seats } from '../play/seats';
import type { Core, Feature } from '../core/feature';
import type { ChatMessage, Model, Models, RequestOptions } from '../models/model';
import { ADVISOR, brief, type Briefing } from './briefing';
import { ChatHistory } from './history';
import { Transcript } from './transcript';

/** Older turns would cost tokens on every question, and seldom help. */
const TURNS_SENT = 40;
const TEXT_INTERVAL_MS = 50;

/** The game data goes with the newest question only, in its short form if the window needs that. */
async function ask(
  model: Model,
  entries: ChatEntry[],
  briefing: Briefing,
  options: RequestOptions,
): Promise<string> {
  const turns = entries.slice(-TURNS_SENT).map(({ role, text }): ChatMessage => ({ role, text }));
  const question = turns.pop()?.text ?? '';
  const send = (data: string): Promise<string> => {
    const text = data ? `${data}\n\nThe player asks: ${question}` : question;
    const last = { role: 'user', text, screenshot: briefing.screenshot } as const;
    return model.chat([{ role: 'system', text: ADVISOR }, ...turns, last], options);
  };
  const [full, short] = briefing.texts;
  return send(full).catch((error: unknown) => {
    if (toNotice(error).message.key !== 'models.windowTooSmall') throw error;
    return send(short);
  });
}

/** Advice on request. It reads the game, and has no way to act in it. */
export function createChat(core: Core, seats: Seats, models: Models): Feature<typeof chatCommands> {
  const { panel } = core;
  const history = new ChatHistory(core);
  const transcript = new Transcript(core);
  let answering: AbortController | undefined;
  let notice: Notice | undefined;

  function publish(): void {
    panel.publish('chat', { ...transcript.view(), answering: answering !== undefined, notice });
  }

  /** Nothing once the game has closed, although its seat may wait for it to come back. */
  const liveSeat = (): Seat | undefined => (panel.state.games.connected ? seats.get('player') : undefined);

  /**
   * Gives the turns up to the question. Reading the game first may show which run this is; if that fails,
   * the question is still kept.
   */
  async function takeQuestion(
    text: string | undefined,
    reading: Promise<LiveBoard> | undefined,
  ): Promise<ChatEntry[]> {
    await Promise.allSettled([restored, reading]);
    if (text) {
      const journal = liveSeat()?.journal;
      // Asking for a run's folder makes it, so a run that was only watched gets none until the player writes.
      transcript.ask({ role: 'user', text, at: new Date().toISOString() }, journal?.folder() && journal.id);
    }
    publish();
    const { messages } = transcript;
    return messages.slice(0, messages.findLastIndex(({ role }) => role === 'user') + 1);
  }

  async function answer(
    model: Model,
    turns: ChatEntry[],
    board: LiveBoard | undefined,
    screenshot: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const seat = liveSeat();
    const { current } = transcript;
    const question = turns.at(-1);
    if (!current || !question) return;
    const briefing = await brief(question.text, seat, board, screenshot && model.vision, signal);
    let sofar = '';
    let timer: NodeJS.Timeout | undefined;
    const show = (): void => {
      timer = undefined;
      panel.emit('chat.text', { text: sofar });
    };
    const options: RequestOptions = {
      signal,
      onText(text) {
        sofar = text;
        timer ??= setTimeout(show, TEXT_INTERVAL_MS);
      },
      onUsage: (usage) => seat?.spend(usage, model.name),
    };
    const keep = (text: string, stopped?: true): void => {
      const { attached } = briefing;
      const at = new Date().toISOString();
      if (text)
        current.answer(question, { role: 'assistant', text, stopped, at, model: model.name, attached });
    };
    try {
      keep(await ask(model, turns, briefing, options));
    } catch (error) {
      if (!signal.aborted) throw error;
      keep(sofar, true);
    } finally {
      clearTimeout(timer);
    }
  }

  let finished = Promise.resolve();

  async function begin(attach: Attachments, question?: string): Promise<void> {
    const model = models.forRole('chat');
    if (!model) throw new Problem({ message: { key: 'chat.noModel' }, next: 'openSettings' });
    if (answering) throw new Problem({ message: { key: 'chat.busy' } });
    const { signal } = (answering = new AbortController());
    notice = undefined;
    const reading = attach.state ? liveSeat()?.link.fresh(signal) : undefined;
    const taken = takeQuestion(question, reading);
    finished = taken
      .then(async (turns) => answer(model, turns, await reading, attach.screenshot, signal))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        core.log.error('Chat got no reply', error);
        notice = toNotice(error);
      })
      .finally(() => {
        answering = undefined;
        publish();
      });
    await taken;
  }

  async function stop(): Promise<void> {
    answering?.abort();
    await Promise.all([restored, finished]);
  }

  async function open(id?: string): Promise<void> {
    await stop();
    notice = undefined;
    transcript.open(id);
    publish();
  }

  publish();
  const restored = history.list(1).then(([latest]) => {
    transcript.open(latest?.id);
    publish();
  });

  return {
    close: stop,
    handlers: {
      'chat.send': ({ text, attach }) => begin(attach, text),
      'chat.retry': ({ attach }) => begin(attach),
      'chat.stop': stop,
      'chat.list': () => history.list(),
      'chat.open': ({ id }) => open(id),
      async 'chat.delete'() {
        await stop();
        transcript.current?.delete();
        await open();
      },
      'chat.showMore'() {
        transcript.showMore();
        publish();
      },
      'chat.refresh': () => restored.then(publish),
    },
  };
}
