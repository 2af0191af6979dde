import { cardRows } from '../content/cards';
import { encounters } from '../content/encounters';
import { potions } from '../content/potions';
import { gainRelic, relics } from '../content/relics';
import { startFight } from '../fight/fight';
import { Refusal } from '../view';
import type { RoomType } from './map';
import { eventIds, openRoom, startEvent } from './rooms';
import type { Hero } from './run';

const rooms: Record<string, RoomType> = {
  ANCIENT: 'Ancient',
  MONSTER: 'Monster',
  ELITE: 'Elite',
  BOSS: 'Boss',
  REST: 'RestSite',
  SHOP: 'Shop',
  TREASURE: 'Treasure',
};

/** The developer console, such as `room shop` or `hp 1`. A change to the player doesn't reach a fight in progress. */
export function runCommand(hero: Hero, command: string): void {
  const { run, player } = hero;
  const [verb, word = ''] = command.trim().toUpperCase().split(/\s+/);
  const oneOf = (ids: string[]): string => {
    if (ids.includes(word)) return word;
    throw new Refusal('invalid_action', `${command}: expected one of ${ids.join(', ')}.`);
  };
  const amount = (): number => {
    if (/^\d{1,6}$/.test(word)) return Number(word);
    throw new Refusal('invalid_action', `${command}: expected a whole number.`);
  };
  const goTo = (ids: string[], open: (id: string) => void): void => {
    const id = oneOf(ids);
    run.clearRoom();
    open(id);
  };

  switch (verb) {
    case 'ROOM':
      return goTo(Object.keys(rooms), (id) => openRoom(run, rooms[id]!));
    case 'FIGHT':
      return goTo(Object.keys(encounters), (id) => startFight(run, id));
    case 'EVENT':
      return goTo(eventIds, (id) => startEvent(run, id));
    case 'MAP':
      return run.clearRoom();
    case 'CARD':
      return hero.addCard(oneOf(Object.keys(cardRows)));
    case 'RELIC':
      return gainRelic(hero, oneOf(Object.keys(relics)));
    case 'POTION':
      return hero.addPotion(oneOf(Object.keys(potions)));
    case 'GOLD':
      return void (player.gold = amount());
    case 'HP':
      player.hp = Math.max(1, amount());
      return void (player.maxHp = Math.max(player.maxHp, player.hp));
    case 'WIN':
    case 'DIE':
      run.clearRoom();
      return run.end(verb === 'WIN' ? 'victory' : 'defeat');
    default:
      throw new Refusal('invalid_action', `Unknown command: ${command}`);
  }
}
