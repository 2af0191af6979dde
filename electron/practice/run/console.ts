import {
  addCard,
  type Catalogue,
  deckCard,
  enchant,
  type Fight,
  judge,
  questionOf,
} from '#engine/game/fight/index';
import { rulebook } from '#engine/game/index';
import { pickUpRelic } from '#engine/game/run/gains';
import { EVENTS, type RoomKind, type Run } from '#engine/game/run/index';
import { ROOM_KINDS, schedule } from '#engine/game/run/state';
import { clearAgendas, enterAct, openEvent, openRoom } from '#engine/game/run/travel';
import { ModRefusal } from '../frame';
import type { RunPlayer } from './run-player';

function defeatAll(fight: Fight): void {
  fight.slain += fight.foes.length;
  fight.foes = [];
  judge(fight);
}

function climbTo(run: Run, node: number): void {
  run.floor += run.map[node]!.row - run.map[run.path.at(-1)!]!.row;
  run.path = [...run.path, node];
}

/** The developer console, such as `room shop` or `hp 1`. docs/engineering/practice-game.md lists its commands. */
export function runCommand(player: RunPlayer, command: string): void {
  const { live, hero, climber } = player;
  const { run } = live;
  const [verb, word = '', extra, extraAmount = '1'] = command.trim().toUpperCase().split(/\s+/);
  const fail = (why: string): never => {
    throw new ModRefusal('invalid_action', `${command}: ${why}.`);
  };
  const find = <Def extends { id: string }>(catalogue: Catalogue<Def>, id = word): Def =>
    catalogue.find(id) ?? fail(`the game has no ${id || 'nameless thing'}`);
  const amount = (text = word): number =>
    /^\d{1,6}$/.test(text) ? Number(text) : fail('expected a whole number');
  const goTo = (room: RoomKind, open?: () => void): void =>
    live.step(() => {
      live.clearRoom();
      // A boss is fought at the top of the map, so that the act ends with it.
      const boss = run.map.findIndex(({ kind }) => kind === 'boss');
      if (room === 'boss' && !run.path.includes(boss)) climbTo(run, boss);
      Object.assign(run, { room, fight: undefined, event: undefined });
      clearAgendas(run);
      open?.();
    });
  if (run.result) fail('the run is over');
  /** In a fight, the hero holds these, and hands them back when it ends. */
  const holder = hero ?? climber.player;
  const staysInFight = ['HP', 'GOLD', 'POTION', 'CARD', 'KILL'].includes(verb!);
  if (staysInFight && hero && (questionOf(hero.fight) || hero.fight.outcome)) fail('the fight is busy');

  switch (verb) {
    case 'ROOM': {
      const room = ROOM_KINDS.find((kind) => kind === word.toLowerCase());
      return goTo(room ?? fail(`expected one of ${ROOM_KINDS.join(', ')}`), () => openRoom(run));
    }
    case 'FIGHT': {
      const { id: encounter, tier } = find(rulebook.encounters);
      return goTo(tier === 'boss' || tier === 'elite' ? tier : 'monster', () => {
        for (const each of run.climbers) schedule(each, [{ kind: 'battle', encounter }]);
      });
    }
    case 'EVENT':
      if (!Object.hasOwn(EVENTS, word)) fail(`the game has no ${word || 'nameless event'}`);
      return goTo('event', () => openEvent(run, word));
    case 'MAP':
      return goTo('event');
    case 'ACT':
      if (amount() <= run.act || amount() > run.lastAct) fail('expected a later act of this run');
      return goTo('event', () => {
        while (run.act < amount()) {
          climbTo(run, run.map.length - 1);
          enterAct(run, run.act + 1);
        }
      });
    case 'CARD': {
      const plain = deckCard(find(rulebook.cards, word.replace(/\+$/, '')), word.endsWith('+'));
      const card = extra ? enchant(plain, find(rulebook.enchantments, extra), amount(extraAmount)) : plain;
      if (hero) addCard(hero, card, 'hand');
      else climber.player.deck = [...climber.player.deck, card];
      return player.changed();
    }
    case 'RELIC': {
      const { id } = find(rulebook.relics);
      return hero
        ? fail('a relic cannot be given in a fight')
        : live.step(() => pickUpRelic(run, climber, id));
    }
    case 'POTION': {
      const [potion, slot] = [find(rulebook.potions), holder.potions.indexOf(undefined)];
      if (slot >= 0) holder.potions = holder.potions.with(slot, potion);
      return;
    }
    case 'GOLD':
      return void (holder.gold = amount());
    case 'HP':
      holder.hp = Math.max(1, amount());
      return void (holder.maxHp = Math.max(holder.maxHp, holder.hp));
    case 'KILL':
      return hero ? live.changeFight(defeatAll) : fail('there is no fight');
    case 'WIN':
    case 'DIE':
      return goTo('event', () => (run.result = verb === 'WIN' ? 'victory' : 'defeat'));
    default:
      fail('there is no such command');
  }
}
