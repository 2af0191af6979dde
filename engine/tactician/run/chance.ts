// The one currency outside fights: the chance of winning the run.
import type { RoomKind } from '#shared/snapshot';
import type { Player } from '../../game/player';
import type { Haul } from './hauls';
import { logistic, logitOf, TINY } from './odds';
import { potionWorth } from './potion-worth';
import { type ActAhead, growthOf, type Prospect, prospectOf } from './prospect';
import { HpGrid, Survival } from './survival';
import { shippedLessons, shippedTuning, type Tuning } from './tuning';
import { roomsAhead, roomsDone, usualPath, type Whereabouts } from './whereabouts';

const REST_SHARE = 0.3;
const FIGHT_IN_UNKNOWN = 0.17;
/** The first fights of an act are weak ones, and are over after about this many rooms. */
const WEAK_ROOMS = [4, 3, 3];
/** From ascension 2, an ancient leaves this share of the missing HP unhealed. */
const WEARY_SHARE = 0.2;
/** Slots beyond these are seldom filled. */
const BUSY_SLOTS = 3;
const TAIL_SHARE = 0.4;

/** How a path ends, and the growth on entering each of its rooms. */
interface Journey {
  growths: number[];
  growth: number;
  gold: number;
}

/** The acts after this one, for a player who gets there with the usual growth and no gold. */
interface LaterActs {
  maxHp: number;
  slots: number;
  /** The growth that was assumed. */
  growth: number;
  acts: { logit: number; slope: number }[];
  /** The next act, for each amount of HP. */
  next: Survival | undefined;
}

/** Values players at one place in a run. It remembers the decks that it has seen, so keep it for one decision. */
export class RunModel {
  readonly rooms: readonly RoomKind[];
  private readonly prospects = new Map<Player['deck'], Map<Player['relics'], Prospect>>();
  private readonly laterActs = new Map<Prospect, LaterActs>();
  private readonly grids: HpGrid[] = [];

  constructor(
    readonly where: Whereabouts,
    readonly tuning: Tuning = shippedTuning,
  ) {
    this.rooms = roomsAhead(where);
  }

  prospect(player: Player): Prospect {
    let byRelics = this.prospects.get(player.deck);
    if (!byRelics) this.prospects.set(player.deck, (byRelics = new Map()));
    let prospect = byRelics.get(player.relics);
    if (!prospect) byRelics.set(player.relics, (prospect = prospectOf(player, this.where, this.tuning)));
    return prospect;
  }

  /** For a pair, the geometric mean of what each would have alone. */
  chance(player: Player, rooms = this.rooms, partner = this.where.partner, growth = 0): number {
    const own = this.chanceAlone(player, rooms, growth);
    return partner ? Math.sqrt(own * this.chanceAlone(partner, rooms)) : own;
  }

  /** With a gain whose contents aren't known yet. */
  chanceWith(player: Player, haul: Partial<Haul>): number {
    return this.chance(player, this.rooms, this.where.partner, growthOf(haul, this.where.act, this.tuning));
  }

  /** What this act's boss should cost without potions, once the player has grown on the way there. */
  bossLoss(player: Player): number {
    const prospect = this.prospect(player);
    const { losses, bossCredit } = prospect.acts[0]!;
    const { growth } = this.travel(prospect, this.where.act, this.rooms, 0, 0);
    return losses.bosses[0]! * Math.exp(bossCredit - growth);
  }

  /** The first of the best. There must be one. */
  bestPath<Way extends { rooms: readonly RoomKind[] }>(
    player: Player,
    paths: readonly Way[],
  ): { path: Way; chance: number } {
    return paths
      .map((path) => ({ path, chance: this.chance(player, path.rooms) }))
      .reduce((best, other) => (other.chance > best.chance ? other : best));
  }

  private chanceAlone(player: Player, rooms: readonly RoomKind[], growth = 0): number {
    if (player.hp <= 0) return 0;
    const { tuning, where } = this;
    const prospect = this.prospect(player);
    const { maxHp } = player;
    const later = this.later(player, prospect);
    const journey = this.travel(prospect, where.act, rooms, prospect.growth + growth, player.gold);
    const extra = journey.growth + this.purchase(journey.gold / prospect.priceFactor) - later.growth;
    let onward = 1;
    let pull = 0;
    for (const { logit, slope } of later.acts) {
      const chance = logistic(logit + slope * extra);
      onward *= chance;
      pull += slope * (1 - chance);
    }

    let held = 0;
    for (const potion of player.potions) if (potion) held += potionWorth(potion);
    let fights = 0;
    for (const room of rooms) fights += room === 'monster' ? 1 : room === 'elite' ? 2 : 0;
    const kept = Math.exp(-tuning.potionFade * fights);
    const atBoss = held * kept + usualPotions(player, prospect) * (1 - kept);
    const { next } = later;
    const carried = rooms.length === 0 ? held * tuning.potionHp : 0;
    const survival = this.survive(
      prospect,
      prospect.acts[0]!,
      rooms,
      journey,
      { maxHp, potions: atBoss, pull, done: usualPath(where.act, where.ascension).length - rooms.length },
      next && where.ascension >= 2
        ? (hp) => (next.at(maxHp - WEARY_SHARE * (maxHp - hp)) + TINY) / (next.at(maxHp) + TINY)
        : undefined,
    );
    // HP that comes when it is needed is worth as much at full health, so it counts as a share of the whole.
    const reserve = held * (1 - kept) * tuning.potionHp + carried + spareLife(player);
    const chance = survival.at(player.hp) * onward;
    const boost = Math.log1p(reserve / (player.hp + maxHp)) / this.spreadOf(prospect.acts[0]!);
    const { slope, shifts } = shippedLessons.calibration;
    return logistic(slope * (logitOf(chance) + boost) + shifts[where.act - 1]!);
  }

  /** The growth that a shop gives for so much gold. */
  private purchase(gold: number): number {
    return (this.tuning.gold / 100) * this.spending(gold);
  }

  private spending(gold: number): number {
    const { shopful } = this.tuning;
    return shopful * (1 - Math.exp(-Math.max(0, gold) / shopful));
  }

  private travel(
    { hauls, goldFactor, priceFactor }: Prospect,
    act: number,
    rooms: readonly RoomKind[],
    growth: number,
    gold: number,
  ): Journey {
    const growths: number[] = [];
    for (const room of rooms) {
      growths.push(growth);
      if (room === 'boss') continue;
      const haul = hauls[room];
      growth += growthOf(haul, act, this.tuning);
      gold += haul.gold * goldFactor;
      if (room !== 'shop') continue;
      const spent = this.spending(gold / priceFactor);
      growth += (this.tuning.gold / 100) * spent;
      gold -= spent * priceFactor;
    }
    return { growths, growth, gold };
  }

  private spreadOf({ floors }: ActAhead): number {
    return this.tuning.spread + this.tuning.spreadAFloor * floors;
  }

  private gridFor(ahead: ActAhead, maxHp: number): HpGrid {
    const known = this.grids[ahead.act];
    return known?.maxHp === maxHp ? known : (this.grids[ahead.act] = new HpGrid(maxHp, this.spreadOf(ahead)));
  }

  /** `pull` is how much the logarithm of later acts' chance gains from growth. */
  private survive(
    { hauls }: Prospect,
    ahead: ActAhead,
    rooms: readonly RoomKind[],
    { growths }: Journey,
    { maxHp, potions, pull, done }: { maxHp: number; potions: number; pull: number; done: number },
    atEnd?: (hp: number) => number,
  ): Survival {
    const { tuning } = this;
    const { act, losses, credit, bossCredit } = ahead;
    const survival = new Survival(this.gridFor(ahead, maxHp), atEnd);
    let bossesAfter = 0;
    for (let at = rooms.length - 1; at >= 0; at--) {
      const room = rooms[at]!;
      const { heal } = hauls[room];
      const scale = Math.exp((room === 'boss' ? bossCredit : credit) - growths[at]!);
      const hallway = tuning.hallwayScale * (done + at < WEAK_ROOMS[act - 1]! ? losses.weak : losses.normal);
      if (room === 'monster') survival.fight(hallway * scale, heal);
      else if (room === 'elite') survival.fight(tuning.eliteScale * losses.elite * scale, heal);
      else if (room === 'boss') {
        const loss = losses.bosses.at(-1 - bossesAfter++) ?? losses.bosses[0]!;
        const share = rooms.at(-2) === 'boss' ? 0.5 : 1;
        survival.fight(
          tuning.bossScale * loss * scale * Math.exp(-tuning.potionAtBoss * potions * share),
          heal,
        );
        survival.heal(hauls.bossDoor.heal);
      } else {
        if (room === 'unknown') survival.fight(hallway * scale, hauls.monster.heal, FIGHT_IN_UNKNOWN);
        if (room === 'rest')
          survival.restSite(
            REST_SHARE * maxHp + hauls.sleep.heal,
            Math.exp(-tuning.upgrade),
            Math.exp(-pull * tuning.upgrade),
          );
        survival.heal(heal);
      }
    }
    return survival;
  }

  private later(player: Player, prospect: Prospect): LaterActs {
    const { maxHp } = player;
    const slots = player.potions.length;
    const known = this.laterActs.get(prospect);
    if (known?.maxHp === maxHp && known.slots === slots) return known;
    const { tuning, where } = this;
    const usual = usualPath(where.act, where.ascension).slice(roomsDone(where));
    let journey = { ...this.travel(prospect, where.act, usual, prospect.growth, 0), gold: 0 };
    const later: LaterActs = { maxHp, slots, growth: journey.growth, acts: [], next: undefined };
    const stages = prospect.acts.slice(1).map((ahead) => {
      const rooms = usualPath(ahead.act, where.ascension);
      const { boss } = prospect.hauls;
      const growth = journey.growth * tuning.lasting + growthOf(boss, ahead.act, tuning) + tuning.ancient;
      journey = this.travel(
        prospect,
        ahead.act,
        rooms,
        growth,
        journey.gold + boss.gold * prospect.goldFactor,
      );
      return { ahead, rooms, journey };
    });
    let pull = 0;
    for (const { ahead, rooms, journey } of stages.reverse()) {
      const state = { maxHp, potions: usualPotions(player, prospect), pull, done: 0 };
      later.next = this.survive(prospect, ahead, rooms, journey, state);
      const chance = later.next.at(maxHp);
      const slope = tuning.lasting / this.spreadOf(ahead);
      later.acts.push({
        logit: logitOf(chance),
        slope: slope * tuning.lasting ** (ahead.act - where.act - 1),
      });
      pull = pull * tuning.lasting + slope * (1 - chance);
    }
    this.laterActs.set(prospect, later);
    return later;
  }
}

function usualPotions({ potions: { length } }: Player, { beltFill }: Prospect): number {
  return beltFill * (length > BUSY_SLOTS ? BUSY_SLOTS + (length - BUSY_SLOTS) / 2 : length);
}

function spareLife({ relics, maxHp }: Player): number {
  return relics.some(({ def, counter }) => def.id === 'LIZARD_TAIL' && counter === 0)
    ? TAIL_SHARE * maxHp
    : 0;
}

/** The chance that this player wins the run from here. */
export function runChance(player: Player, where: Whereabouts): number {
  return new RunModel(where).chance(player);
}
