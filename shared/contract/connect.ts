import { z } from 'zod';
import type { Notice } from '../notice';
import { command, noInput, returns } from './define';
import { type SeatName, seatName } from './play';

const MOD_PORTS = [
  [8080, 8113],
  [8765, 8774],
  [15_526, 15_526],
] as const;

export const connectSettings = z.object({
  /** Whether the HTTP server is on. */
  enabled: z.boolean().default(false),
  /** 0 takes a free port, which is then saved. */
  port: z
    .int()
    .min(0)
    .max(65_535)
    .refine((port) => !MOD_PORTS.some(([first, last]) => port >= first && port <= last), 'input.modPort')
    .default(18_650),
  /** Lets scripts press keys and click, where the mod can. */
  rawInput: z.boolean().default(false),
  /** Names of what an outside agent may not choose. */
  forbidden: z.array(z.string().max(100)).max(100).default([]),
});

export const profileName = z.enum(['tools', 'code']);
export type McpProfile = z.infer<typeof profileName>;

const configRequest = z.object({
  client: z.enum(['claude', 'cursor', 'codex', 'opencode']),
  transport: z.enum(['http', 'stdio']),
  seat: seatName,
  profile: profileName,
});
export type ConfigRequest = z.infer<typeof configRequest>;

export interface ClientConfig {
  /** Where the client reads it. */
  file: string;
  text: string;
  /** `text` with the token hidden. */
  preview: string;
}

export const connectCommands = {
  'connect.config': command(configRequest, returns<ClientConfig>()),
  'connect.newToken': command(noInput),
  /** Pauses an agent, or lets it act again. */
  'connect.pause': command(z.object({ id: z.int(), paused: z.boolean() })),
  /** Asks the mod whether its own MCP service is on. */
  'connect.refresh': command(noInput),
  'connect.switchModMcp': command(z.object({ running: z.boolean() })),
};

export interface AgentView {
  id: number;
  /** The client's own name for itself. */
  name: string;
  seat: SeatName;
  transport: ConfigRequest['transport'];
  status: 'watching' | 'driving' | 'paused';
  calls: number;
  /** Estimated from the bytes of calls and results. */
  tokens: number;
}

export interface CallRecord {
  id: number;
  at: number;
  agent: string;
  tool: string;
  /** What was played, what was asked, or why it failed. */
  text: string;
  failed: boolean;
}

export interface ConnectState {
  /** Present while the HTTP server listens. */
  url?: string;
  /** Why it doesn't. */
  notice?: Notice;
  agents: AgentView[];
  /** The latest first. */
  calls: CallRecord[];
  /** Present where the connected mod has an MCP service of its own; `url` while that is on. */
  modMcp?: { url?: string };
}
