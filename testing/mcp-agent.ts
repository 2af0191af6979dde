import type { CallToolResult, Client } from '@modelcontextprotocol/client';

/** What `observe` and `act` answer. */
export interface Told extends Record<string, unknown> {
  rev?: number;
  options?: string[];
  outcome?: string;
  error?: string;
}

const textOf = ({ content }: CallToolResult): string =>
  content.map((part) => (part.type === 'text' ? part.text : '')).join('\n');

/** An SDK client with the calls that an agent makes. */
export class TestAgent {
  constructor(readonly client: Client) {}

  async text(name: string, args: Record<string, unknown> = {}): Promise<string> {
    return textOf(await this.client.callTool({ name, arguments: args }));
  }

  async json(name: string, args?: Record<string, unknown>): Promise<Told> {
    return JSON.parse(await this.text(name, args)) as Told;
  }

  act(action: string, args?: object, revision?: number): Promise<Told> {
    return this.json('act', { action, args, revision });
  }

  /** Takes the first Option until the run ends. */
  async playRun(onResult?: (told: Told) => void): Promise<string> {
    let told = await this.json('observe');
    while (!told.outcome) {
      told = told.options ? await this.act('choose', { choice: 1 }) : await this.act('wait');
      if (told.error && told.rev === undefined) throw new Error(told.error);
      onResult?.(told);
    }
    return told.outcome;
  }

  async playRunByScript(): Promise<string> {
    const code = `for (let turn = 0; turn < 40 && (await sts.options()).length > 0; turn++) await sts.take(1);
      const { game_over } = await sts.state();
      return game_over ? (game_over.is_victory ? 'victory' : 'defeat') : 'more';`;
    let answer = 'more';
    while (answer === 'more') answer = await this.text('exec', { code });
    return answer;
  }
}
