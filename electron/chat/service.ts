import type { Attachments, chatCommands, ChatEntry } from '#shared/contract/chat';
import { type Notice, Problem, toNotice } from '#shared/notice';
import type { Seen } from '../play/seat';
import type { Table } from '../play/table';
import type { Tables } from '../play/tables';
import type { Core, Feature } from '../core/feature';
import type { ChatMessage, Model, Models, RequestOptions } from '../models/model';
import { ADVISOR, brief, type Briefing } from './briefing';
import { Conversation } from './conversation';

const MESSAGES_SHOWN = 200;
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
export function createChat(core: Core, tables: Tables, models: Models): Feature<typeof chatCommands> {
  const { panel } = core;
  const outsideRuns = new Conversation(core.host.home, panel);
  /** A run's chat stays on show after its end, until the next run. */
  let conversation = outsideRuns;
  let runId: string | undefined;
  let answering: AbortController | undefined;
  let notice: Notice | undefined;

  function publish(): void {
    if (conversation.gone) conversation = outsideRuns;
    panel.publish('chat', {
      messages: conversation.messages.slice(-MESSAGES_SHOWN),
      answering: answering !== undefined,
      notice,
    });
  }

  /** Asking for a run's folder makes it, so a run that was only watched gets none until the player writes. */
  function followRun(table: Table | undefined, writing: boolean): void {
    const journal = table?.pilot.journal;
    if (!journal || journal.id === runId || (answering && !writing)) return;
    const { decisions, usage } = journal.summary;
    const folder = writing || decisions > 0 || usage.requests > 0 ? journal.folder() : undefined;
    if (folder) runId = journal.id;
    const next = folder ? new Conversation(folder, panel) : outsideRuns;
    if (next === conversation) return;
    conversation = next;
    notice = undefined;
    publish();
  }

  /** Reading the game first may show which run this is. If that fails, the question is still kept. */
  async function takeQuestion(
    question: string | undefined,
    reading: Promise<Seen> | undefined,
  ): Promise<void> {
    await reading?.catch(() => undefined);
    if (question) {
      followRun(tables.get('player'), true);
      conversation.change((all) => [...all, { role: 'user', text: question, at: new Date().toISOString() }]);
    }
    publish();
  }

  async function answer(
    model: Model,
    board: Seen | undefined,
    screenshot: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const table = tables.get('player');
    const kept = conversation;
    // A reply that is asked for again stays in the file until there is another.
    const history = kept.messages.slice(0, kept.messages.findLastIndex(({ role }) => role === 'user') + 1);
    const briefing = await brief(
      history.at(-1)?.text ?? '',
      table,
      board,
      screenshot && model.vision,
      signal,
    );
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
      onUsage: (usage) => table?.spend(usage, model.name),
    };
    const keep = (text: string, stopped?: true): void => {
      const reply = {
        text,
        stopped,
        at: new Date().toISOString(),
        model: model.name,
        attached: briefing.attached,
      };
      if (text && !kept.gone)
        kept.change((all) => [...all.slice(0, history.length), { role: 'assistant', ...reply }]);
    };
    try {
      keep(await ask(model, history, briefing, options));
    } catch (error) {
      if (!signal.aborted) throw error;
      keep(sofar, true);
    } finally {
      clearTimeout(timer);
    }
  }

  let finished = Promise.resolve();

  function begin(attach: Attachments, question?: string): Promise<void> {
    const model = models.forRole('chat');
    if (!model) throw new Problem({ message: { key: 'chat.noModel' }, next: 'openSettings' });
    if (answering) throw new Problem({ message: { key: 'chat.busy' } });
    const { signal } = (answering = new AbortController());
    notice = undefined;
    const reading = attach.state ? tables.get('player')?.seat.fresh(signal) : undefined;
    const taken = takeQuestion(question, reading);
    finished = taken
      .then(async () => answer(model, await reading, attach.screenshot, signal))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        core.log.error('Chat got no reply', error);
        notice = toNotice(error);
      })
      .finally(() => {
        answering = undefined;
        publish();
      });
    return taken;
  }

  async function stop(): Promise<void> {
    answering?.abort();
    await finished;
  }

  tables.on('open', (name, table) => {
    if (name === 'player') table.on('change', () => followRun(table, false));
  });
  publish();

  return {
    close: stop,
    handlers: {
      'chat.send': ({ text, attach }) => begin(attach, text),
      async 'chat.retry'({ attach }) {
        if (conversation.messages.length > 0) await begin(attach);
      },
      'chat.stop': stop,
      async 'chat.clear'() {
        await stop();
        notice = undefined;
        if (!conversation.gone) conversation.change(() => []);
        publish();
      },
      'chat.refresh': publish,
    },
  };
}
