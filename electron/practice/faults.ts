import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { habitNames } from './habits';
import { playerScreens } from './menus/overlays';
import { type ActionRequest, type Payload, ModRefusal, type ScreenFrame } from './frame';

/** How many requests it spoils; `always` is until `clear`. */
const times = z.union([z.int().positive(), z.literal('always')]).default(1);
const route = z.enum(['/state', '/action', '/health', '/data']).default('/state');

const replyFault = z.union([
  z.object({ kind: z.literal('error'), route, times, status: z.literal([500, 503]).default(500) }),
  z.object({ kind: z.literal('slow'), route, times, ms: z.number().nonnegative() }),
  /** With `lost`, the request never arrives. Without, it is carried out and its reply is lost. */
  z.object({ kind: z.literal('drop'), route, times, lost: z.boolean().default(false) }),
  z.object({ kind: z.literal('garble'), route, times }),
]);

/** An action that is offered answers `pending` and changes nothing, or is refused. */
const actionFault = z.object({ kind: z.enum(['ignore', 'refuse']), times, action: z.string().optional() });

/** Each lasts until `clear`. */
const condition = z.enum([
  'patched',
  'stuck',
  'restless',
  'hiddenPicks',
  'falsePotionClaim',
  'deathAsFight',
  'voteInFight',
]);

export const faultSchema = z.union([
  replyFault,
  actionFault,
  z.object({ kind: condition }),
  z.object({ kind: z.enum(['cutStream', 'playerActs', 'modAutoplay', 'clear']) }),
  z.object({ kind: z.literal('habits'), only: z.enum(habitNames).optional() }),
  z.object({ kind: z.literal('screen'), screen: z.enum(playerScreens) }),
  z.object({ kind: z.literal('restart'), downMs: z.number().nonnegative().default(0) }),
]);
export type Fault = z.input<typeof faultSchema>;

type Counted = z.infer<typeof replyFault | typeof actionFault>;
type Condition = z.infer<typeof condition>;

/** The faults that change what the mod answers. docs/engineering/practice-game.md describes each. */
export class Faults {
  private counted: Counted[] = [];
  private readonly conditions = new Set<Condition>();
  private reads = 0;
  private votedInFight = false;

  add(fault: Counted | { kind: Condition }): void {
    if ('times' in fault) this.counted.push(fault);
    else this.conditions.add(fault.kind);
  }

  clear(): void {
    this.counted = [];
    this.conditions.clear();
    this.votedInFight = false;
  }

  has(kind: Condition): boolean {
    return this.conditions.has(kind);
  }

  /** Sends the reply that `answer` makes, unless a fault comes between. */
  async deliver(path: string, response: ServerResponse, answer: () => Promise<string>): Promise<void> {
    const fault = this.take((next) => 'route' in next && path.startsWith(next.route));
    if (fault?.kind === 'error') {
      throw new ModRefusal(
        fault.status === 500 ? 'internal_error' : 'state_unavailable',
        'A practice fault.',
      );
    }
    if (fault?.kind === 'drop' && fault.lost) return void response.destroy();
    const body = await answer();
    if (fault?.kind === 'slow') await sleep(fault.ms, undefined, { ref: false });
    if (fault?.kind === 'drop') response.destroy();
    else response.end(fault?.kind === 'garble' ? body.slice(0, body.length / 2) : body);
  }

  /** Whether this action is to be answered as accepted and not carried out. */
  swallows({ action }: ActionRequest): boolean {
    const fault = this.take((next) => !('route' in next) && (next.action ?? action) === action);
    if (fault?.kind === 'refuse') throw new ModRefusal('invalid_action', 'A practice fault.');
    return fault !== undefined;
  }

  /** What a read of `state` gives. */
  read(state: Payload): Payload {
    if (this.has('patched') && (state.screen === 'COMBAT' || state.screen === 'SHOP')) {
      throw new ModRefusal('internal_error', 'MissingMethodException: a game update removed a member.');
    }
    if (!this.has('restless')) return state;
    const agentView = state.agent_view as { combat: { draw: unknown[] } | null };
    const { combat } = agentView;
    if (!combat || this.reads++ % 2 === 0) return state;
    return {
      ...state,
      agent_view: { ...agentView, combat: { ...combat, draw: [...combat.draw].reverse() } },
    };
  }

  health(): Payload {
    if (!this.has('patched')) return {};
    const missing_members = [{ member: 'CombatState.Hand', feature: 'combat' }];
    return {
      status: 'degraded',
      game_version: 'v0.999.0',
      compatibility: { reflected_members_checked: 1, reflected_members_missing: 1, missing_members },
    };
  }

  distort(frame: ScreenFrame): ScreenFrame {
    const { screen, actions, sections } = frame;
    if (this.has('stuck')) {
      return {
        ...frame,
        actions: { discard_potion: actions.discard_potion, save_and_quit: actions.save_and_quit },
      };
    }
    if (this.has('deathAsFight') && screen === 'GAME_OVER') return { ...frame, screen: 'COMBAT' };
    if (this.has('voteInFight') && screen === 'COMBAT') return this.withMapVote(frame);
    if (this.has('falsePotionClaim') && screen === 'REWARD') {
      const reward = sections.reward as { rewards: Payload[] };
      const rewards = reward.rewards.map((row) => ({ ...row, claimable: true }));
      return { ...frame, sections: { ...sections, reward: { ...reward, rewards } } };
    }
    if (this.has('hiddenPicks') && screen === 'CARD_SELECTION') {
      const selection = sections.selection as { cards: Payload[] };
      const cards = selection.cards.map((card) => ({ ...card, selected: undefined }));
      return { ...frame, sections: { ...sections, selection: { ...selection, cards, selected_count: 0 } } };
    }
    return frame;
  }

  /** Older mods report success for a potion that doesn't fit. */
  hides(error: ModRefusal): boolean {
    return this.has('falsePotionClaim') && error.details?.reason === 'potion_slots_full';
  }

  /** A map vote is offered in a fight, and taking it hides the end of the turn. */
  private withMapVote(frame: ScreenFrame): ScreenFrame {
    const map = frame.sections.map as { nodes: Payload[] };
    const available_nodes = [{ index: 0, ...map.nodes.at(-1) }];
    const choose_map_node = (): void => void (this.votedInFight = true);
    return {
      ...frame,
      actions: { ...frame.actions, choose_map_node, ...(this.votedInFight && { end_turn: false }) },
      sections: { ...frame.sections, map: { ...map, available_nodes } },
    };
  }

  private take(matches: (fault: Counted) => boolean): Counted | undefined {
    const fault = this.counted.find(matches);
    if (fault && fault.times !== 'always' && --fault.times === 0) {
      this.counted.splice(this.counted.indexOf(fault), 1);
    }
    return fault;
  }
}
