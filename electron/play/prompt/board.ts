import { uniqBy } from 'es-toolkit';
import { type Card, type Combat, enemyName, type Relic, type Run, type Snapshot } from '#shared/snapshot';
import type { Question } from '../../models/model';
import { bearsOnFight } from '#engine/observe/index';
import { listNames } from '#engine/tactician/board';
import { bossDemand } from './boss-demands';
import {
  arrowText,
  cardLines,
  cardNames,
  explain,
  inline,
  intentText,
  melodyText,
  namedLine,
  oneLine,
  section,
  vitals,
  wareLine,
} from './items';
import { namedInEvent, withRulesText } from './rules-text';

type Part = Question['parts'][number];

export const needed = (text: string): Part => ({ text });
export const optional = (text: string): Part => ({ text, optional: true });

/** What the choice at hand turns on, beyond what is always told. */
export interface Focus {
  /** The cards of the deck, with their text. */
  deck?: boolean;
  drawPile?: boolean;
  /** Keys of the cards that the options name. Without it, every card on offer is explained. */
  cards?: string[];
  /** Keys of the wares that the options name. Without it, all that can be paid for are explained. */
  wares?: string[];
}

/** The game as text. `brief` has the numbers and the offer; `full` adds the deck and what everything does. */
export function describeBoard(snapshot: Snapshot, detail: 'brief' | 'full'): string {
  const { run = {}, combat } = snapshot;
  const texts =
    detail === 'full'
      ? boardParts(snapshot, { deck: true, drawPile: true }).map(({ text }) => text)
      : [
          runLine(snapshot),
          inline('Potions', listNames(run.potions?.map(({ name }) => name) ?? [])),
          ...partnerLines(snapshot),
          ...(combat ? [...fighters(combat), inline('Hand', cardNames(combat.hand))] : []),
          ...offer(withRulesText(snapshot), {}),
        ];
  return [`Screen: ${snapshot.outcome ?? snapshot.screen}`, ...texts].filter(Boolean).join('\n');
}

/** What changes least comes first, so that a provider can cache more of it. */
export function boardParts(reported: Snapshot, focus: Focus): Part[] {
  const snapshot = withRulesText(reported);
  const { run = {}, combat } = snapshot;
  const { potions = [] } = run;
  const relics =
    run.relics?.filter((relic) => !combat || focus.deck || bearsOnFight(relic, snapshot.game)) ?? [];
  const belongings = [
    section('Relics', relics.map(relicLine)),
    section(
      'Potions',
      uniqBy(potions, ({ id }) => id).map((potion) =>
        explain(listNames(potions.filter(({ id }) => id === potion.id).map(({ name }) => name)), potion.text),
      ),
    ),
  ];
  return [
    ...belongings.map(combat ? needed : optional),
    ...(combat && !focus.deck ? [] : deckParts(snapshot, focus)),
    needed(runLine(snapshot)),
    ...partnerLines(snapshot).map(needed),
    ...(combat ? fightParts(combat, focus) : []),
    ...offer(snapshot, focus).map(needed),
  ];
}

function relicLine({ name, text, counter }: Relic): string {
  return explain(counter === undefined ? name : `${name} (${counter})`, text);
}

function runLine({ run = {}, combat }: Snapshot): string {
  const { characterName, character, ascension, act, floor, hp, maxHp, gold } = run;
  return [
    characterName ?? character,
    ascension ? `ascension ${ascension}` : undefined,
    act === undefined ? undefined : `act ${act}`,
    floor === undefined ? undefined : `floor ${floor}`,
    hp === undefined || combat ? undefined : `${hp}/${maxHp ?? '?'} HP`,
    gold === undefined || combat ? undefined : `${gold} gold`,
  ]
    .filter(Boolean)
    .join(', ');
}

function deckParts(snapshot: Snapshot, focus: Focus): Part[] {
  const { deck = [], deckIsPartial, boss } = snapshot.run ?? {};
  const notable = deck.filter((card) => focus.deck && !/^(?:STRIKE|DEFEND)(?:_|$)/i.test(card.id));
  const glossary = uniqBy(notable, ({ id, enchantment }) => `${id} ${enchantment?.id}`).filter(
    ({ text }) => text,
  );
  return [
    needed(inline(`Deck (${deck.length}${deckIsPartial ? ' seen so far' : ''})`, cardNames(deck))),
    optional(cardLines(glossary).join('\n')),
    needed(inline('Boss', boss && bossLine(boss))),
  ];
}

function bossLine({ id, name, text }: NonNullable<Run['boss']>): string {
  const demand = bossDemand(id) ?? text;
  return demand ? `${name} (${demand})` : name;
}

function partnerLines({ partners = [] }: Snapshot): string[] {
  return partners.map((partner) =>
    explain(
      `Partner ${partner.name}`,
      partner.alive ? vitals(partner) + (partner.endedTurn ? ', turn ended' : '') : 'dead',
    ),
  );
}

function fighters({ turn, kind, player, enemies }: Combat): string[] {
  const { energy, stars, orbs = [], orbSlots, pets = [], arrows = [], melody } = player;
  const orbList = orbs.map(({ name, passive, evoke }) => `${name} ${passive}/${evoke}`).join(', ');
  return [
    `${kind && kind !== 'monster' ? `${kind} fight, ` : ''}turn ${turn}`,
    explain('You', `${energy} energy, ${stars ? `${stars}★, ` : ''}${vitals(player)}`),
    inline(`Orbs (passive/evoke, ${orbSlots ?? '?'} slots)`, orbList),
    inline('Arrows', listNames(arrows.map(arrowText))),
    inline('Melody', melody && melodyText(melody)),
    ...pets.map((pet) => explain(`Your ${pet.name}`, vitals(pet))),
    ...enemies
      .filter(({ alive }) => alive)
      .map((enemy) => {
        const intents = enemy.intents?.map(intentText).join(' + ') ?? 'unknown';
        return explain(enemyName(enemies, enemy.key)!, `${vitals(enemy)}; intends ${intents || 'nothing'}`);
      }),
  ];
}

/** Only where an enemy changes the number on the card, as Vulnerable does. */
function previewText({ hand, enemies }: Combat): string {
  const lines = hand.flatMap(({ name, vars, previews = [] }) => {
    const printed = (vars?.CalculatedDamage ?? vars?.Damage)?.current;
    return previews
      .filter(({ perHit }) => perHit !== printed)
      .map(({ enemy, perHit }) => `${name} → ${enemyName(enemies, enemy)} ${perHit}`);
  });
  return [...new Set(lines)].join(', ');
}

function fightParts(combat: Combat, focus: Focus): Part[] {
  const { player, enemies, hand, draw } = combat;
  const creatures = [player, ...(player.pets ?? []), ...enemies.filter(({ alive }) => alive)];
  const powers = creatures.flatMap(({ powers: held = [] }) => held).filter(({ text }) => text);
  return [
    ...fighters(combat).map(needed),
    needed(section('Powers', uniqBy(powers, ({ id }) => id).map(namedLine))),
    needed(section('Hand', cardLines(hand))),
    needed(inline('Damage per hit, by the game', previewText(combat))),
    optional(focus.drawPile ? inline('Draw pile', cardNames(draw.cards ?? [])) : ''),
  ];
}

function offer(snapshot: Snapshot, focus: Focus): string[] {
  const {
    screen,
    event,
    shop,
    rest = [],
    rewards = [],
    cards = [],
    relics = [],
    bundles = [],
    selection,
    modal,
  } = snapshot;
  const named = (all: Card[]): Card[] => all.filter(({ key }) => focus.cards?.includes(key) ?? true);
  switch (screen) {
    case 'event': {
      const options = event?.options.filter(({ locked, text }) => !locked && text) ?? [];
      return event ? [`Event ${namedLine(event)}`, ...options.map(namedLine), ...namedInEvent(snapshot)] : [];
    }
    case 'shop':
      return [
        section(
          'For sale',
          shop?.items
            ?.filter(({ key, price }) => focus.wares?.includes(key) ?? price <= (snapshot.run?.gold ?? price))
            .map(wareLine) ?? [],
        ),
      ];
    case 'rest': {
      const upgrades = focus.cards ? uniqBy(named(snapshot.run?.deck ?? []), ({ key }) => key) : [];
      return [
        section('Rest site', rest.filter(({ enabled }) => enabled).map(namedLine)),
        ...cardLines(upgrades, true),
      ];
    }
    case 'rewards':
      return [
        section(
          'Rewards',
          rewards.map(({ name, potion, relic }) => explain(name, (potion ?? relic)?.text)),
        ),
      ];
    case 'cardReward':
      return [section('Card reward', cardLines(cards))];
    case 'chest':
    case 'relicSelect':
      return [section('Relics on offer', relics.map(namedLine))];
    case 'bundle':
      return [section('Cards in the packs', cardLines(uniqBy(bundles.flat(), ({ id }) => id)))];
    case 'selection': {
      const heading = oneLine(selection?.prompt || `Select (${selection?.purpose})`).replace(/[.。:：]$/, '');
      return [section(heading, cardLines(named(selection?.cards ?? []), selection?.purpose === 'upgrade'))];
    }
    case 'modal':
      return modal ? [namedLine(modal)] : [];
    default:
      return [];
  }
}
