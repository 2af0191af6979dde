import { randomUUID } from 'node:crypto';
import { characters, newPlayer } from './content/characters';
import { nameOf } from './content/names';
import { maxAscension } from './run/ascension';
import { runCommand } from './run/console';
import { enterRoom } from './run/rooms';
import { type Hero, Run, type RunData, type RunListener } from './run/run';
import { runView } from './run/run-view';
import { sessionPayload } from './state';
import { type ActionRequest, chosen, indexed, type Payload, type Progress, Refusal, type View } from './view';

export interface TableSetup {
  coop: boolean;
  mode: string;
  seed?: string;
  /** The run to resume. */
  saved?: RunData;
}

interface Member {
  id: string;
  unlocked: string[];
  character: string;
  ready: boolean;
}

const maxPlayers = 4;
const characterIds = Object.keys(characters);

/** A lobby and then its run, for one player or several. It lives in the host's process. */
export class Table {
  private members: Member[] = [];
  private ascension = 0;
  private run?: Run;

  constructor(
    readonly setup: TableSetup,
    private readonly listener: RunListener,
  ) {}

  /** Returns the game's reason where it refuses the player. */
  join(id: string, unlocked: string[]): string | undefined {
    const players = (this.run?.data ?? this.setup.saved)?.players;
    const saved = players?.find((player) => player.id === id);
    if (this.members.some((member) => member.id === id)) return 'IdCollision';
    if (players && !saved) return this.run ? 'RunInProgress' : 'NotInSaveGame';
    if (this.members.length === maxPlayers) return 'LobbyFull';
    this.members.push({ id, unlocked, character: saved?.character ?? unlocked[0]!, ready: false });
    if (this.run) this.hero(id).connected = true;
    return undefined;
  }

  /** A run waits for a player who has left, until they come back. */
  leave(id: string): void {
    this.members = this.members.filter((member) => member.id !== id);
    if (this.run) this.hero(id).connected = false;
  }

  view(id: string): View {
    const { coop } = this.setup;
    const view = this.run ? runView(this.hero(id)) : this.lobbyView(id);
    view.sections.session = sessionPayload(this.run ? 'run' : 'character_select', coop);
    if (!coop) return view;
    view.sections.multiplayer = {
      is_multiplayer: true,
      net_game_type: this.netGameType(id),
      local_player_id: id,
      player_count: this.run?.heroes.length ?? this.members.length,
      connected_player_ids: this.members.map((member) => member.id),
    };
    return view;
  }

  command(id: string, command: string): void {
    if (!this.run) throw new Refusal('invalid_action', 'The console needs a run.');
    runCommand(this.hero(id), command);
  }

  start(): Progress {
    const { saved, mode, seed = randomUUID().slice(0, 8).toUpperCase() } = this.setup;
    const { ascension } = this;
    const players = this.members.map(({ id, character }) => newPlayer(id, character, ascension));
    const run = new Run(saved ?? { seed, mode, ascension, path: [3], seen: [], players }, this.listener);
    this.run = run;
    for (const hero of run.heroes) hero.open(() => ({ screen: 'UNKNOWN', actions: {}, sections: {} }));
    run.transition(() => enterRoom(run));
    return 'pending';
  }

  private hero(id: string): Hero {
    return this.run!.heroes.find(({ player }) => player.id === id)!;
  }

  private netGameType(id: string): string {
    if (!this.setup.coop) return 'Singleplayer';
    return this.members[0]!.id === id ? 'Host' : 'Client';
  }

  private embark(member: Member, { seed }: ActionRequest): Progress {
    const { coop, saved } = this.setup;
    if (seed?.trim()) this.setup.seed = seed.trim();
    member.ready = true;
    const needed = saved?.players.length ?? (coop ? 2 : 1);
    if (this.members.length >= needed && this.members.every(({ ready }) => ready)) return this.start();
  }

  private lobbyView(id: string): View {
    const member = this.members.find((other) => other.id === id)!;
    const { ready } = member;
    const readiness = {
      embark: !ready && ((request: ActionRequest) => this.embark(member, request)),
      unready: ready && (() => void (member.ready = false)),
    };
    if (this.setup.saved) return { screen: 'MULTIPLAYER_LOAD', actions: readiness, sections: {} };

    const select = (request: ActionRequest): void => {
      const character = chosen(request, characterIds);
      if (!member.unlocked.includes(character))
        throw new Refusal('invalid_target', 'That character is locked.');
      member.character = character;
    };
    const setsAscension = !ready && member === this.members[0];
    const canRaise = setsAscension && this.ascension < maxAscension;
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
      max_ascension: maxAscension,
      seed: null,
      modifier_ids: [],
      characters: indexed(characterIds, (id) => ({
        character_id: id,
        name: nameOf(id),
        is_locked: !member.unlocked.includes(id),
        is_selected: id === member.character,
        is_random: false,
      })),
      players: this.members.map(({ id, character, ready }, slot) => ({
        player_id: id,
        slot_index: slot,
        is_local: id === member.id,
        character_id: character,
        character_name: nameOf(character),
        is_ready: ready,
        max_multiplayer_ascension_unlocked: maxAscension,
      })),
    };
  }
}
