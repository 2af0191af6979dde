// The review of one of the game's run files.
import type { FloorReview, PastRunReview, ReviewedChoice } from '#shared/review';
import type { Named } from '#shared/snapshot';
import { currentLanguage, type Message, t } from '#shared/text';
import { GAME_VERSION } from '../game/content';
import { titled } from '../game/names';
import { ACT_IDS } from '../game/run/acts';
import { RunModel } from '../tactician/run/chance';
import type { Standpoint } from '../tactician/run/standpoint';
import { ACTS, type Whereabouts } from '../tactician/run/whereabouts';
import { expectedFight } from './expected-fight';
import { choicesOn, type FileChoice } from './file-choices';
import { type Holdings, holdingsByFloor, simulatedCard, simulatedPlayer, unknownHeld } from './holdings';
import { namedCard, namedOffer, namedRelic, namedRoom } from './names';
import { type FileFloor, NEWEST_SCHEMA, type RunFile } from './run-file';
import { weighOffer } from './values';
import { type JudgedDecision, type LastFight, surenessOf, verdictOn } from './verdict';

const UNKNOWN_NAMED = 3;
const HIGHEST_ASCENSION = 10;

type Item = FileChoice['offered'][number];
type JudgedChoice = ReviewedChoice<Item> & { error?: number };

function standpointOn(
  run: RunFile,
  player: number,
  { floor, act }: FileFloor,
  held: Holdings,
): Standpoint | undefined {
  const simulated = simulatedPlayer(run, player, held);
  if (!simulated || act > ACTS) return undefined;
  // The map shows an act's bosses from its first floor on.
  const bosses = run.floors.filter((other) => other.act === act && other.room === 'boss');
  const where: Whereabouts = {
    ascension: Math.min(HIGHEST_ASCENSION, run.ascension),
    act,
    // In co-op each act is a floor shorter.
    floor: floor + (run.players.length > 1 ? act : 0),
    actId: ACT_IDS[act - 1]!.find((id) => id === run.acts[act - 1]),
    bosses: bosses.flatMap(({ fight }) => fight?.encounter ?? []),
  };
  return { player: simulated, model: new RunModel(where) };
}

/** What the player had as they chose: an ancient heals first, and a reward follows its fight. */
function heldFor({ kind }: FileChoice, before: Holdings, after: Holdings): Holdings {
  if (kind === 'ancient') return { ...before, hp: Math.min(after.hp, before.maxHp) };
  return kind === 'card' ? { ...after, deck: before.deck } : before;
}

function judgeFloor(
  run: RunFile,
  player: number,
  floor: FileFloor,
  holdings: Holdings[],
  rough: boolean,
): JudgedChoice[] {
  let before = holdings[floor.floor - 1]!;
  const choices = choicesOn(floor, player, before.deck);
  return choices.map((choice) => {
    const { kind, offered, taken } = choice;
    const standpoint = standpointOn(run, player, floor, heldFor(choice, before, holdings[floor.floor]!));
    if (kind === 'card' && taken) before = { ...before, deck: [...before.deck, taken] };
    // Where several could be done at one rest site, none was given up for another.
    const isAlone = kind === 'card' || choices.filter((other) => other.kind === kind).length === 1;
    const weighed =
      standpoint && isAlone ? weighOffer(standpoint, kind, offered, taken, simulatedCard) : undefined;
    if (!weighed) return { floor: floor.floor, ...choice };
    const { favourite, chance, cost, error } = weighed;
    return {
      floor: floor.floor,
      ...choice,
      favourite,
      chance,
      cost,
      error,
      sureness: surenessOf(weighed, rough),
    };
  });
}

/** 107 for v0.107.1. A hotfix changes too little to mention. */
function releaseOf(build: string): number {
  const [major = NaN, minor = NaN] = build.match(/\d+/g)?.map(Number) ?? [];
  return major * 1000 + minor;
}

function caveatsOf(run: RunFile, player: number, holdings: Holdings[]): Message[] {
  const { build = '', schema = 0 } = run;
  const unknown = unknownHeld(holdings);
  const age = releaseOf(GAME_VERSION) - releaseOf(build);
  const versions = { build, known: GAME_VERSION };
  const names = new Intl.ListFormat(currentLanguage(), { type: 'unit' }).format(
    unknown.slice(0, UNKNOWN_NAMED).map(titled),
  );
  const isStranger = run.floors.length > 0 && !holdings.some((held) => simulatedPlayer(run, player, held));
  const caveats: (Message | false)[] = [
    run.floors.length === 0 && { key: 'review.caveat.empty' },
    isStranger && holdings[0]!.hp > 0 && { key: 'review.caveat.character' },
    age > 0 && { key: 'review.caveat.older', params: versions },
    age < 0 && { key: 'review.caveat.newer', params: versions },
    schema > NEWEST_SCHEMA && { key: 'review.caveat.schema' },
    run.players.length > 1 && { key: 'review.caveat.coop' },
    run.mode !== undefined && { key: 'review.caveat.modifiers' },
    unknown.length > 0 && { key: 'review.caveat.unknown', params: { count: unknown.length, names } },
  ];
  return caveats.filter((caveat) => caveat !== false);
}

function withItems<Shown>(
  { error: _error, offered, taken, favourite, ...rest }: JudgedChoice,
  show: (item: Item) => Shown,
): ReviewedChoice<Shown> {
  const judged = favourite === undefined ? {} : { favourite: favourite && show(favourite) };
  return { ...rest, offered: offered.map(show), taken: taken && show(taken), ...judged };
}

/** Every choice of one player, by id. This is the quick part of a review: it plays no fight. */
export function judgeChoices(run: RunFile, player: number): ReviewedChoice<string>[] {
  const holdings = holdingsByFloor(run, player);
  const rough = caveatsOf(run, player, holdings).length > 0;
  return run.floors
    .flatMap((floor) => judgeFloor(run, player, floor, holdings, rough))
    .map((choice) => withItems(choice, ({ id }) => id));
}

const withNames = (choice: JudgedChoice): ReviewedChoice =>
  withItems(choice, ({ id, upgraded }) => namedOffer(choice.kind, id, upgraded));

function asDecision(choice: JudgedChoice): JudgedDecision[] {
  const { floor, kind, taken, favourite, cost = 0, sureness } = withNames(choice);
  const name = (item?: Named | null): string => item?.name ?? t('move.skip');
  if (!sureness) return [];
  return [
    {
      floor,
      kind,
      taken: name(taken),
      better: name(favourite),
      cost,
      sureness,
      chance: choice.chance!,
      error: choice.error!,
    },
  ];
}

function deckList({ deck }: Holdings): FloorReview['deck'] {
  const counts = new Map<string, number>();
  for (const { id, upgraded } of deck) {
    const { name } = namedCard(id, upgraded);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
}

function lastFightOf(run: RunFile, party: Holdings[][], player: number): LastFight | undefined {
  const floor = run.floors.at(-1);
  const expected = floor && run.outcome === 'defeat' ? expectedFight(run, party, floor, player) : undefined;
  if (!expected) return undefined;
  const { hp, maxHp } = party[player]!.at(-2)!;
  return { hp, maxHp, winChance: expected.winChance, judged: 0 };
}

export const partyHoldings = (run: RunFile): Holdings[][] =>
  run.players.map((_, at) => holdingsByFloor(run, at));

/** `playsLastFight` simulates the fight that ended a lost run, which takes most of the time. */
export function reviewFile(
  run: RunFile,
  player: number,
  playsLastFight = true,
): Pick<PastRunReview, 'review' | 'floors'> {
  const party = partyHoldings(run);
  const holdings = party[player]!;
  const caveats = caveatsOf(run, player, holdings);
  const rough = caveats.length > 0;
  const choices = run.floors.map((floor) => judgeFloor(run, player, floor, holdings, rough));
  const chances = run.floors.flatMap((floor) => {
    const standpoint = standpointOn(run, player, floor, holdings[floor.floor]!);
    return standpoint && floor.floor < run.floor
      ? [{ floor: floor.floor, chance: standpoint.model.chance(standpoint.player) }]
      : [];
  });
  if (chances.length > 0 && run.outcome !== 'abandoned')
    chances.push({ floor: run.floor, chance: Number(run.outcome === 'victory') });
  return {
    review: {
      outcome: run.outcome,
      floor: run.floor,
      killer: run.killer && namedRoom(run.killer).name,
      chances,
      caveats,
      ...verdictOn(
        run.outcome,
        choices.flat().flatMap(asDecision),
        playsLastFight ? lastFightOf(run, party, player) : undefined,
        rough,
      ),
    },
    floors: run.floors.map(({ floor, act, room, event, fight, stats }, at) => {
      const {
        current_hp: hp,
        max_hp: maxHp,
        damage_taken: hpLost = 0,
        relic_choices: offers,
      } = stats[player]!;
      const id = fight?.encounter ?? event;
      return {
        floor,
        act,
        room,
        name: id && namedRoom(id).name,
        hp,
        maxHp,
        hpLost,
        turns: fight?.turns,
        choices: choices[at]!.map(withNames),
        found:
          room === 'ancient'
            ? []
            : offers.flatMap(({ choice, was_picked }) => (was_picked ? namedRelic(choice).name : [])),
        deck: deckList(holdings[at]!),
        relics: holdings[at]!.relics.map((relic) => namedRelic(relic.id).name),
      };
    }),
  };
}
