// The review of a journalled run: from the estimates that it kept, and from its boards where it kept none.
import type { DecisionWithBoard } from '#shared/journal';
import { optionWords } from '#shared/option-words';
import type { ChoiceKind, JournalReview, ReviewedChoice } from '#shared/review';
import { listed, offerName } from '#shared/review-words';
import type { Card, Named, RunEnding, Snapshot } from '#shared/snapshot';
import type { Message } from '#shared/text';
import { observeCard } from '../observe';
import { newMemory } from '../tactician/memory';
import { type Standpoint, standpointOf } from '../tactician/run/standpoint';
import { type JudgedPlay, judgePlay, VALUE_ERROR, winChanceOn } from './judge-play';
import { weighOffer, withModelError } from './values';
import { type JudgedDecision, type LastFight, surenessOf, verdictOn } from './verdict';

type Decided = DecisionWithBoard & { snapshot: Snapshot };

interface ShownOffer {
  kind: ChoiceKind;
  offered: Named[];
  taken: Named | null;
}

/** A whole run has about 1,000 plays. */
const MOST_PLAYS_JUDGED = 5000;

const standpointIn = (snapshot: Snapshot): Standpoint => standpointOf(snapshot, { memory: newMemory() });

/** A line that was edited, or a board that the simulator can't play, leaves a gap and the rest is still reviewed. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Undefined where the journal doesn't show what was taken. */
function offerIn({ snapshot, action, options, choice }: Decided): ShownOffer | undefined {
  const { screen, cards, rest, selection, combat } = snapshot;
  const from = (kind: ChoiceKind, offered: Named[], taken: Named | undefined): ShownOffer | undefined =>
    taken && { kind, offered, taken };
  if (combat) return undefined;
  if (screen === 'cardReward' && cards?.length) {
    if (action?.kind === 'takeCard')
      return from(
        'card',
        cards,
        cards.find(({ key }) => key === action.card),
      );
    if (action?.kind === 'skip') return { kind: 'card', offered: cards, taken: null };
    // Journals of 0.1.0 have only the label, which names the card or else is the skip.
    const named = cards.filter(({ name }) => options[choice - 1]?.includes(name));
    const [taken = null] = named.sort((a, b) => b.name.length - a.name.length);
    return action || options.length < 2 ? undefined : { kind: 'card', offered: cards, taken };
  }
  if (action?.kind === 'restOption') {
    const usual = rest?.filter(({ id, enabled }) => enabled && (id === 'HEAL' || id === 'SMITH')) ?? [];
    return from(
      'rest',
      usual,
      usual.find(({ id }) => id === action.option),
    );
  }
  if (action?.kind === 'selectCard' && selection?.purpose === 'upgrade')
    return from(
      'upgrade',
      selection.cards,
      selection.cards.find(({ key }) => key === action.card),
    );
  return undefined;
}

/** Takes a journal's entries in order, and holds only the boards that it still needs. */
export class JournalReviewer {
  private readonly judged: JudgedDecision[] = [];
  private readonly choices: ReviewedChoice<string>[] = [];
  private readonly chances = new Map<number, number>();
  private unjudged = 0;
  private playsJudged = 0;
  private outcome?: RunEnding;
  private floor?: number;
  private last?: Decided;
  /** The fight that the last decision was in. */
  private fight?: { first: Decided; decisions: number; judged: number };

  /** `judgesPlays` also judges the plays that have no estimate, and simulates a lost run's last fight. That is slow. */
  constructor(private readonly judgesPlays: boolean) {}

  add(entry: DecisionWithBoard): void {
    this.floor = entry.floor ?? this.floor;
    if (!entry.snapshot?.run || !Array.isArray(entry.options)) return;
    const decided = entry as Decided;
    const isNewFloor = decided.floor !== this.last?.floor;
    if (isNewFloor) this.leaveFloor();
    this.last = decided;
    if (isNewFloor || !decided.snapshot.combat) this.fight = undefined;
    if (decided.snapshot.combat) this.fight ??= { first: decided, decisions: 0, judged: 0 };
    const offer = attempt(() => offerIn(decided));
    const weighed = offer && attempt(() => this.weigh(decided, offer));
    const judgement = this.kept(decided) ?? weighed ?? attempt(() => this.played(decided));
    // With no estimate, the tactician's own choice is still its favourite.
    const isSettled =
      judgement !== undefined ||
      (decided.options.length < 2 && !decided.byHand) ||
      (decided.action && decided.chooser === 'tactician');
    if (!isSettled) this.unjudged++;
    if (this.fight) {
      this.fight.decisions++;
      if (isSettled) this.fight.judged++;
    }
    if (judgement) this.note(decided, offer, judgement);
  }

  end(outcome: RunEnding, floor?: number): void {
    this.outcome = outcome;
    this.floor = floor ?? this.floor;
  }

  review(): JournalReview {
    const { outcome = 'unfinished', floor, last, fight, unjudged } = this;
    this.leaveFloor();
    if (floor !== undefined && this.chances.size > 0 && (outcome === 'victory' || outcome === 'defeat'))
      this.chances.set(floor, Number(outcome === 'victory'));
    const isFirstGame = last?.snapshot.game === 'sts1';
    const caveats: (Message | false)[] = [
      unjudged > 0 && { key: 'review.caveat.unjudged', params: { count: unjudged } },
      isFirstGame && { key: 'review.caveat.firstGame' },
    ];
    const endedHere = outcome === 'defeat' && last?.floor === floor;
    const enemies = fight?.first.snapshot.combat?.enemies?.map(({ name }) => name);
    return {
      outcome,
      floor,
      killer: endedHere ? (enemies ? listed([...new Set(enemies)]) : last?.snapshot.event?.name) : undefined,
      chances: [...this.chances]
        .map(([at, chance]) => ({ floor: at, chance }))
        .sort((a, b) => a.floor - b.floor),
      caveats: caveats.filter((caveat) => caveat !== false),
      choices: this.choices,
      ...verdictOn(
        outcome,
        this.judged,
        endedHere && this.judgesPlays ? attempt(() => this.lastFight()) : undefined,
        isFirstGame,
      ),
    };
  }

  private leaveFloor(): void {
    const { floor, estimate, snapshot } = this.last ?? {};
    if (floor === undefined || !snapshot) return;
    const worked = (): number => {
      const { player, model } = standpointIn(snapshot);
      return model.chance(player);
    };
    const chance = estimate?.runChance ?? attempt(worked);
    if (chance !== undefined) this.chances.set(floor, chance);
  }

  private kept({ estimate, better = '', snapshot }: Decided): JudgedPlay | undefined {
    if (!estimate) return undefined;
    const { runChance, behind: cost, error: sampled, fight } = estimate;
    const chance = runChance + cost;
    const error = fight?.hpBehind
      ? Math.hypot(sampled, (VALUE_ERROR * cost) / fight.hpBehind)
      : withModelError(sampled, chance);
    return { better, chance, cost, error, rough: snapshot.game === 'sts1' };
  }

  private weigh(
    { snapshot, floor = 0 }: Decided,
    { kind, offered, taken }: ShownOffer,
  ): JudgedPlay | undefined {
    const cardOf = (card: Named): ReturnType<typeof observeCard> => observeCard(card as Card, snapshot.game);
    const weighed = weighOffer(standpointIn(snapshot), kind, offered, taken, cardOf);
    const favourite = weighed && (weighed.favourite?.id ?? null);
    this.choices.push({
      floor,
      kind,
      offered: offered.map(({ id }) => id),
      taken: taken?.id ?? null,
      favourite,
    });
    const rough = snapshot.game === 'sts1' || !snapshot.run?.deck || snapshot.run.deckIsPartial === true;
    return weighed && { ...weighed, better: offerName(weighed.favourite), rough };
  }

  private played({ snapshot, action, chooser }: Decided): JudgedPlay | undefined {
    const isWanted = this.judgesPlays && action && snapshot.screen === 'combat' && chooser !== 'tactician';
    return isWanted && this.playsJudged++ < MOST_PLAYS_JUDGED ? judgePlay(snapshot, action) : undefined;
  }

  private note(
    decided: Decided,
    offer: ShownOffer | undefined,
    { better, chance, cost, error, rough }: JudgedPlay,
  ): void {
    const { number, floor, options, choice, chosen } = decided;
    const taken = offer
      ? offerName(offer.taken)
      : optionWords({ label: options[choice - 1] ?? '', ...chosen }).action;
    const kind = offer?.kind ?? (this.fight ? 'fight' : 'other');
    const sureness = surenessOf({ chance, cost, error }, rough);
    this.judged.push({ decision: number, floor, kind, taken, better, chance, cost, error, sureness });
  }

  private lastFight(): LastFight | undefined {
    if (!this.fight) return undefined;
    const { first, decisions, judged } = this.fight;
    const { hp, maxHp } = first.snapshot.combat!.player;
    const winChance = winChanceOn(first.snapshot);
    return winChance === undefined ? undefined : { hp, maxHp, winChance, judged: judged / decisions };
  }
}
