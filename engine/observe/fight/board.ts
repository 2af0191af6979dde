// Builds one fight from a Snapshot, together with all that the Snapshot leaves open.
import type { Partner, Snapshot } from '#shared/snapshot';
import { emptyFight, type Fight, has, type Hero } from '../../game/fight';
import { Random } from '../../game/random';
import { actOf, encounterOf } from '../encounter';
import { rulebookOf } from '../rulebooks';
import { addObservedHero, equip, partnerSnapshot } from './creatures';
import { placeEnemies, type RecalledEnemy, recallEnemy, recollect } from './enemies';
import { Hand } from './hand';
import { Memos } from './memos';
import { type Deal, plausibleDeck, readPiles } from './piles';
import { drawFrom, narrow, type Possibility, type Secret } from './secrets';
import { type FightSightings, sightingsBefore } from './sighting';
import { presumeTally, turnSecrets, type Untold, untoldIn } from './turn-so-far';

export interface KnownBesides {
  /** The co-op partner's own Snapshot. */
  partner?: Snapshot;
  memory?: FightSightings;
}

export interface FightBoard {
  /** With the likeliest of everything hidden, and without the cards that the mod only counts. */
  fight: Fight;
  enemies: readonly RecalledEnemy[];
  /** The one who is hero 1. */
  partner: Partner | undefined;
  secrets: readonly Secret[];
  deals: readonly Deal[];
}

interface SeatedPlayer {
  hero: Hero;
  hand: Hand;
  deal: Deal;
  untold: Untold;
  secrets: Secret[];
}

function seatPlayer(fight: Fight, snapshot: Snapshot, memos: Memos): SeatedPlayer {
  const combat = snapshot.combat!;
  const hero = addObservedHero(fight, snapshot, combat);
  if (hero.uid > 0 && !snapshot.run?.deck) hero.deck = plausibleDeck(hero, fight.hero);
  const hand = new Hand(hero, snapshot);
  const deal = readPiles(hero, combat, snapshot.game);
  hand.findTwins();
  const untold = untoldIn(combat, hero);
  equip(hero, snapshot, combat, memos, { me: hero, untold, turn: hero.turn });
  presumeTally(hero, combat);
  return { hero, hand, deal, untold, secrets: turnSecrets(hero, combat, untold, memos.recount) };
}

function newFight(snapshot: Snapshot): Fight {
  const { game, run, combat } = snapshot;
  const encounter = encounterOf(snapshot);
  const tier = encounter?.tier === 'elite' || encounter?.tier === 'boss' ? encounter.tier : 'monster';
  const setting = {
    rulebook: rulebookOf(game),
    encounter,
    kind: combat!.kind ?? tier,
    act: actOf(snapshot),
    ascension: run?.ascension ?? 0,
  };
  const fight = emptyFight(setting, Random.from(0));
  fight.round = Math.max(1, combat!.turn);
  return fight;
}

/** Undefined outside a fight. */
export function readBoard(snapshot: Snapshot, known: KnownBesides = {}): FightBoard | undefined {
  const { combat, partners = [] } = snapshot;
  if (!combat) return undefined;
  const fight = newFight(snapshot);
  const memos = new Memos();
  const partner = partners.find(({ alive }) => alive) ?? partners[0];
  const theirs =
    known.partner?.combat?.turn === combat.turn
      ? known.partner
      : partner && partnerSnapshot(snapshot, partner);
  const players = [snapshot, theirs ?? []].flat().map((one) => seatPlayer(fight, one, memos));
  const past = sightingsBefore(known.memory, combat.turn);
  const placed = placeEnemies(fight, snapshot, memos, players[0]!.untold, ({ key }) =>
    Object.hasOwn(past, key) ? past[key] : undefined,
  );

  // Only the intents tell which way a surrounded player faces.
  const witnesses = has(fight.hero, 'SURROUNDED') ? placed : [];
  const discrepancies = (): number[] => [
    ...players.flatMap(({ hand }) => hand.discrepancies()),
    ...witnesses.map((one) => Number(recollect(one).fit === 'kind')),
  ];
  const open = [...players.flatMap(({ secrets }) => secrets), ...memos.secrets];
  for (const [likeliest] of open) likeliest!.adopt(fight);
  const isExplained = !discrepancies().some(Boolean);
  const secrets = open.map((one) => narrow(one, fight, discrepancies, isExplained));
  const enemies = placed.map(recallEnemy);
  for (const { secret } of enemies) secret[0]!.adopt(fight);
  secrets.push(...enemies.map(({ secret }) => secret), ...players.flatMap(({ hand }) => hand.settle()));
  return {
    fight,
    enemies,
    partner,
    secrets: secrets.filter(({ length }) => length > 1),
    deals: players.map(({ deal }) => deal),
  };
}

/** One world that the board may be. `forced` is adopted last. */
export function sampleBoard(
  { fight: likeliest, secrets, deals }: FightBoard,
  random: Random,
  forced?: Possibility,
): Fight {
  const fight = likeliest.clone();
  fight.random.state = random.next();
  fight.shuffles.state = random.next();
  fight.intents.state = random.next();
  for (const secret of secrets) {
    const possibility = drawFrom(secret, random);
    if (possibility !== secret[0]) possibility.adopt(fight);
  }
  forced?.adopt(fight);
  deals.forEach((deal, uid) => deal(fight.heroes[uid]!, random));
  return fight;
}
