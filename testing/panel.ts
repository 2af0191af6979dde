import type { CommandName, InputOf, OutputOf } from '#shared/contract/index';
import type { SeatName } from '#shared/contract/play';
import { Problem } from '#shared/notice';
import type { Host } from '../electron/platform/host';
import { createServices, type Services, type ServiceOverrides } from '../electron/wiring/services';
import type { ModelServer } from './model-server';
import { quickPlanner } from './planner';

export interface TestPanel extends Services {
  /** Like `call`, but typed, and a refusal is thrown. */
  run<Name extends CommandName>(name: Name, input?: InputOf<Name>): Promise<OutputOf<Name>>;
  /** A seat as the window shows it now, for a command. */
  at<Name extends SeatName>(seat: Name): { seat: Name; revision: number };
  /** Saves the server's model as the chat model, as a player would. */
  useModel(server: ModelServer, key?: string): Promise<{ endpoint: string; model: string }>;
}

/** The panel's services with no window, playing at full speed. */
export function openPanel(host: Host, tuning: ServiceOverrides = {}): TestPanel {
  const services = createServices(host, { planner: quickPlanner, backoffMs: [1, 1, 1], ...tuning });
  services.core.settings.update('play', { pace: 'fast' });
  const run: TestPanel['run'] = async (name, input) => {
    const reply = await services.call(name, input);
    if (!reply.ok) throw new Problem(reply.notice);
    return reply.value as never;
  };
  return {
    ...services,
    run,
    at: (seat) => ({ seat, revision: services.core.panel.state.play[seat]?.revision ?? 0 }),
    async useModel(server, key) {
      const endpoint = await run('models.addEndpoint', { preset: 'custom' });
      await run('models.editEndpoint', { id: endpoint, baseUrl: server.url });
      if (key) await run('models.setKey', { id: endpoint, key });
      const model = await run('models.add', { endpoint, model: server.model });
      await run('models.assign', { role: 'chat', id: model });
      return { endpoint, model };
    },
  };
}
