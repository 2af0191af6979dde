import { type EncounterKind, encounterIds } from '../content/encounters';
import { events, neow } from '../content/events';
import { startFight } from '../fight/fight';
import { openChest } from '../screens/chest';
import { openEvent } from '../screens/event';
import { openRestSite } from '../screens/rest';
import { openFakeMerchant, openShop } from '../screens/shop';
import type { RoomType } from './map';
import type { Run } from './run';

const weakFights = 3;
export const eventIds: string[] = [...Object.keys(events), 'FAKE_MERCHANT'];

/** Saves the run and enters the room at the end of its path. */
export function enterRoom(run: Run): void {
  run.listener.save(run.data);
  run.clearRoom();
  openRoom(run, run.node.type);
}

export function openRoom(run: Run, type: RoomType): void {
  switch (type) {
    case 'Ancient':
      return run.heroes.forEach((hero) => openEvent(hero, 'NEOW', neow));
    case 'Monster': {
      const fought = run.data.seen.filter((id) => encounterIds('weak').includes(id)).length;
      return fight(run, fought < weakFights ? 'weak' : 'normal');
    }
    case 'Elite':
      return fight(run, 'elite');
    case 'Boss':
      return startFight(run, run.boss);
    case 'RestSite':
      return run.heroes.forEach(openRestSite);
    case 'Shop':
      return run.heroes.forEach(openShop);
    case 'Treasure':
      return openChest(run);
    case 'Unknown':
      return run.dice('room').chance(15) ? openRoom(run, 'Monster') : startEvent(run, meet(run, eventIds));
  }
}

export function startEvent(run: Run, id: string): void {
  const event = events[id];
  for (const hero of run.heroes) {
    if (event) openEvent(hero, id, event);
    else openFakeMerchant(hero);
  }
}

function fight(run: Run, kind: EncounterKind): void {
  // A team's first fight has more than one enemy, so that there is a target to agree on.
  const opener = run.coop && run.floor === 2;
  startFight(run, meet(run, opener ? ['SLIMES_WEAK'] : encounterIds(kind)));
}

/** Picks one that the run has not met, while there is one. */
function meet(run: Run, ids: string[]): string {
  const unseen = ids.filter((id) => !run.data.seen.includes(id));
  const id = run.dice('meeting').pick(unseen.length > 0 ? unseen : ids);
  run.data.seen.push(id);
  return id;
}
