// What a real event's option does: our record of it, with the amounts and names that the game shows.
import type { Named, Snapshot } from '#shared/snapshot';
import { newRelic, rulebook } from '../../game';
import type { Player } from '../../game/player';
import { Random } from '../../game/random';
import { EVENTS, type Outcome, PICKUPS, type RunOption } from '../../game/run';
import { potionsOf } from '../../game/run/belongings';
import { ANCIENTS } from '../../game/run/events/ancients';
import { gainRelic } from '../../game/run/outcomes';
import { isUnknown, observeRelic } from '../../observe';
import type { Appraisal, Appraiser } from './appraiser';
import { guessOutcomes, namedCard, namedIn, namesOf, readOutcomes } from './option-text';

export interface Valued {
  appraisal: Appraisal;
  guessed: boolean;
}

/** A page that is drawn by chance is drawn this often, to meet each of its options. */
const DRAWS = 40;
const STEPS = 10;
const AMOUNTS = new Set(['damage', 'heal', 'gainMaxHp', 'loseMaxHp', 'gainGold', 'pay']);
const COSTS = new Set(['damage', 'loseMaxHp', 'pay']);
/** Their words tell of what comes later, or of what a card does. */
const INDIRECT = new Set(['fight', 'oneOf', 'gainRelic', 'addCard']);

/** `id` is the game's key, such as `WELLSPRING.pages.INITIAL.options.BATHE`, or its last part. */
export function recordedOption(
  { run, climber, player }: Appraiser,
  id: string,
  event = id.split('.')[0]!,
): RunOption | undefined {
  const parts = id.split('.');
  const pages = Object.hasOwn(EVENTS, event) ? Object.entries(EVENTS[event]!.pages) : [];
  const isNamed = ([name]: (typeof pages)[number]): boolean => name === parts[2];
  for (const [, page] of [...pages.filter(isNamed), ...pages])
    for (let draw = 0; draw < (typeof page === 'function' ? DRAWS : 1); draw++) {
      const visit = {
        run: { ...run, random: Random.from(draw) },
        climber: { ...climber },
        player,
        shown: [],
      };
      const options = typeof page === 'function' ? page({ ...visit, step: draw % STEPS }) : page;
      const found = options.find((option) => option.id === parts.at(-1));
      if (found) return found;
    }
  return undefined;
}

/** The text's amounts replace ours, and a cost that only the text has is added. */
function restated(outcomes: readonly Outcome[], text: string): Outcome[] {
  const read = readOutcomes(text).filter(({ kind }) => AMOUNTS.has(kind));
  const isDirect = !outcomes.some(({ kind }) => INDIRECT.has(kind));
  const added = read.filter(({ kind }) => COSTS.has(kind) && !outcomes.some((ours) => ours.kind === kind));
  return [
    ...(isDirect ? added : []),
    ...outcomes.map((ours) => read.find(({ kind }) => kind === ours.kind) ?? ours),
  ];
}

export const shownCardNames = ({ run }: Snapshot): Map<string, string> =>
  new Map(run?.deck?.map(({ key, name }) => [key, name]));

/** Puts in the card, potion or relic that the text names, where the event picks one. Nothing if it names none. */
function withNamed(outcome: Outcome, text: string, player: Player, snapshot: Snapshot): Outcome | undefined {
  const { relics = [], potions = [] } = snapshot.run ?? {};
  const among = (defs: readonly { id: string }[], shown: readonly Named[]): Outcome | undefined => {
    const names = (def: { id: string }): string[] => [
      ...namesOf(def),
      ...shown.flatMap(({ id, name }) => (id === def.id ? name : [])),
    ];
    const id = namedIn(text, defs, names)?.id;
    return id === undefined ? undefined : ({ ...outcome, id } as Outcome);
  };
  const owned = player.relics.map(({ def }) => def);
  if (outcome.kind === 'losePotion') return among(potionsOf(player), potions);
  if (outcome.kind === 'loseRelic') return among(owned, relics);
  if (
    outcome.kind === 'gainRelic' &&
    outcome.id &&
    ['common', 'uncommon', 'rare'].includes(rulebook.relics.get(outcome.id).rarity)
  )
    return among(
      rulebook.relics.all.filter(({ id }) => !owned.some((def) => def.id === id)),
      [],
    );
  if (outcome.kind !== 'editDeck' || outcome.at === undefined) return outcome;
  const at = namedCard(text, player, shownCardNames(snapshot));
  return at < 0 ? undefined : { ...outcome, at };
}

export function valueRelic(appraiser: Appraiser, relic: Named, { game }: Snapshot): Valued {
  const { player } = appraiser;
  const { id, text = '' } = relic;
  const observed = observeRelic(relic, game);
  const guessed = game === 'sts1' || isUnknown(observed.def);
  const holder = (owned = observed): Player => ({ ...player, relics: [...player.relics, owned] });
  if (!rulebook.relics.find(id)) {
    const onPickup = /pickup|拾起/i.test(text) ? readOutcomes(text) : [];
    return { appraisal: appraiser.after(onPickup, holder()), guessed };
  }
  const pickup = PICKUPS[id];
  const appraisal =
    typeof pickup === 'object'
      ? appraiser.after(restated(pickup, text), holder(newRelic(id)))
      : appraiser.after([gainRelic(id)]);
  return { appraisal, guessed };
}

export function valueEventOption(appraiser: Appraiser, option: Named, snapshot: Snapshot): Valued {
  const { player, run } = appraiser;
  const { name, text = '' } = option;
  const id = option.id.split('.').at(-1)!;
  const isRelic = rulebook.relics.find(id)?.rarity === 'ancient' || Object.hasOwn(ANCIENTS, run.event ?? '');
  if (isRelic) return valueRelic(appraiser, { id, name, text }, snapshot);
  const words = `${text}. ${name}`;
  const recorded = run.event === undefined ? undefined : recordedOption(appraiser, option.id, run.event);
  if (!recorded) {
    const fromText = guessOutcomes(text || name, player, shownCardNames(snapshot));
    const fromName = readOutcomes(name).filter(({ kind }) => !fromText.some((other) => other.kind === kind));
    const outcomes = [...fromText, ...fromName];
    return { appraisal: appraiser.after(outcomes), guessed: id !== 'LEAVE' || text !== '' };
  }
  const ours = restated(recorded.outcomes, text || name);
  const named = ours.map((outcome) => withNamed(outcome, words, player, snapshot));
  const outcomes = ours.map((outcome, at) => named[at] ?? outcome);
  return { appraisal: appraiser.after(outcomes), guessed: named.includes(undefined) };
}
