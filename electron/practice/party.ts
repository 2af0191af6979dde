import { randomUUID } from 'node:crypto';
import { currentLanguage } from '#shared/text';
import { characters } from '#engine/game/index';
import { type CharacterId, characterIds } from '#engine/game/player';
import { newRun } from '#engine/game/run/index';
import { characterName } from '#engine/game/words/index';
import type { Unlocks } from './coop/data-folder';
import { runCommand } from './run/console';
import { LiveRun, type RunListener } from './run/live-run';
import { runFrame } from './run/run-frame';
import type { RunPlayer } from './run/run-player';
import { atAncient, playerIdsOf, resumeRun, type PracticeSave } from './run/saved-run';
import { sessionPayload } from './state';
import {
  type ActionRequest,
  chosen,
  indexed,
  type Payload,
  type Progress,
  ModRefusal,
  type ScreenFrame,
} from './frame';

export interface PartySetup {
  coop: boolean;
  mode: string;
  seed?: string;
  acts?: number;
  /** Selected when the lobby opens. */
  character?: CharacterId;
  /** The run to resume. */
  saved?: PracticeSave;
}

interface Member {
  id: string;
  unlocks: Unlocks;
  character: CharacterId;
  ready: boolean;
}

const maxPlayers = 2;

const nameOf = (id: CharacterId): string => characterName(characters[id], currentLanguage());

/** A lobby and then its run, for one player or several. It lives in the host's process. */
export class Party {
  private members: Member[] = [];
  private ascension = 0;
  private live?: LiveRun;
  /** The run's first room is yet to show. */
  private loading = false;

  constructor(
    readonly setup: PartySetup,
    private readonly listener: RunListener,
  ) {}

  /** Returns the game's reason where it refuses the player. */
  join(id: string, unlocks: Unlocks): string | undefined {
    const { saved, character = 'IRONCLAD' } = this.setup;
    const ids = this.live?.players.map((player) => player.id) ?? (saved && playerIdsOf(saved));
    if (this.members.some((member) => member.id === id)) return 'IdCollision';
    if (ids && !ids.includes(id)) return this.live ? 'RunInProgress' : 'NotInSaveGame';
    if (this.members.length === maxPlayers) return 'LobbyFull';
    this.members.push({
      id,
      unlocks,
      character: unlocks.characters.includes(character) ? character : 'IRONCLAD',
      ready: false,
    });
    this.ascension = Math.min(this.ascension, this.maxAscension);
    if (this.live) this.player(id).connected = true;
    return undefined;
  }

  /** A run waits for a player who has left, until they come back. */
  leave(id: string): void {
    this.members = this.members.filter((member) => member.id !== id);
    if (this.live) this.player(id).connected = false;
  }

  frame(id: string): ScreenFrame {
    const { coop } = this.setup;
    const frame = this.live ? this.runFrame(id) : this.lobbyFrame(id);
    frame.sections.session = sessionPayload(this.live ? 'run' : 'character_select', coop);
    if (!coop) return frame;
    frame.sections.multiplayer = {
      is_multiplayer: true,
      net_game_type: this.netGameType(id),
      local_player_id: id,
      player_count: this.live?.players.length ?? this.members.length,
      connected_player_ids: this.members.map((member) => member.id),
    };
    return frame;
  }

  command(id: string, command: string): void {
    if (!this.live) throw new ModRefusal('invalid_action', 'The console needs a run.');
    runCommand(this.player(id), command);
  }

  start(): Progress {
    const { saved, mode, acts, seed = randomUUID().slice(0, 8).toUpperCase() } = this.setup;
    const { ascension, members, listener } = this;
    const run = saved
      ? resumeRun(saved)
      : newRun({ seed, ascension, acts, characters: members.map(({ character }) => character) });
    const live = new LiveRun(run, mode, saved ? playerIdsOf(saved) : members.map(({ id }) => id), listener);
    live.save(saved ?? atAncient(run));
    live.step();
    this.live = live;
    this.loading = true;
    listener.animate(() => (this.loading = false));
    return 'pending';
  }

  private get maxAscension(): number {
    return Math.min(...this.members.map(({ unlocks }) => unlocks.ascension));
  }

  private player(id: string): RunPlayer {
    return this.live!.players.find((player) => player.id === id)!;
  }

  private runFrame(id: string): ScreenFrame {
    const frame = runFrame(this.player(id));
    const { run_id, run } = frame.sections;
    return this.loading ? { screen: 'UNKNOWN', actions: {}, sections: { run_id, run } } : frame;
  }

  private netGameType(id: string): string {
    if (!this.setup.coop) return 'Singleplayer';
    return this.members[0]!.id === id ? 'Host' : 'Client';
  }

  private embark(member: Member, { seed, acts }: ActionRequest): Progress {
    const { coop, saved } = this.setup;
    if (seed?.trim()) this.setup.seed = seed.trim();
    this.setup.acts = acts ?? this.setup.acts;
    member.ready = true;
    const needed = saved?.players.length ?? (coop ? 2 : 1);
    if (this.members.length >= needed && this.members.every(({ ready }) => ready)) return this.start();
  }

  private lobbyFrame(id: string): ScreenFrame {
    const member = this.members.find((other) => other.id === id)!;
    const { ready } = member;
    const readiness = {
      embark: !ready && ((request: ActionRequest) => this.embark(member, request)),
      unready: ready && (() => void (member.ready = false)),
    };
    if (this.setup.saved) return { screen: 'MULTIPLAYER_LOAD', actions: readiness, sections: {} };

    const select = (request: ActionRequest): void => {
      const character = chosen(request, characterIds);
      if (!member.unlocks.characters.includes(character))
        throw new ModRefusal('invalid_target', 'That character is locked.');
      member.character = character;
    };
    const setsAscension = !ready && member === this.members[0];
    const canRaise = setsAscension && this.ascension < this.maxAscension;
    const canLower = setsAscension && this.ascension > 0;
    return {
      screen: 'CHARACTER_SELECT',
      actions: {
        select_character: !ready && select,
        ...readiness,
        increase_ascension: canRaise && (() => void (this.ascension += 1)),
        decrease_ascension: canLower && (() => void (this.ascension -= 1)),
      },
      sections: {
        character_select: {
          ...this.lobbyPayload(member),
          can_increase_ascension: canRaise,
          can_decrease_ascension: canLower,
        },
      },
    };
  }

  private lobbyPayload(member: Member): Payload {
    return {
      selected_character_id: member.character,
      mode: this.setup.mode,
      is_multiplayer: this.setup.coop,
      net_game_type: this.netGameType(member.id),
      can_embark: !member.ready,
      can_unready: member.ready,
      local_ready: member.ready,
      is_waiting_for_players: member.ready,
      player_count: this.members.length,
      max_players: this.setup.coop ? maxPlayers : 1,
      ascension: this.ascension,
      max_ascension: this.maxAscension,
      seed: null,
      modifier_ids: [],
      characters: indexed(characterIds, (id) => ({
        character_id: id,
        name: nameOf(id),
        is_locked: !member.unlocks.characters.includes(id),
        is_selected: id === member.character,
        is_random: false,
      })),
      players: this.members.map(({ id, character, ready, unlocks }, slot) => ({
        player_id: id,
        slot_index: slot,
        is_local: id === member.id,
        character_id: character,
        character_name: nameOf(character),
        is_ready: ready,
        max_multiplayer_ascension_unlocked: unlocks.ascension,
      })),
    };
  }
}
