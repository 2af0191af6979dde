// The words for margins and for what the game doesn't show: for the window, prompts, Chat and MCP alike.
import { isEqual } from 'es-toolkit';
import type { Decision, Estimate, Option } from './decision';
import {
  type EnemyMove,
  type EnemyOutlook,
  type FightPreview,
  type KeyDraw,
  TELLING_ODDS,
  type UnknownContent,
} from './insight';
import type { Intent } from './snapshot';
import { currentLanguage, t } from './text';

/** A lead of less than this is a close call, however well it is measured. */
const SLIGHT = { hp: 1, runChance: 0.002 };
const UNKNOWN_NAMED = 5;

const listOf = (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat(currentLanguage(), { type }).format(items);

/** An estimate is never shown as a certainty. */
function chanceText(chance: number): string {
  return chance > 0.99 ? '>99%' : chance < 0.01 ? '<1%' : `${Math.round(100 * chance)}%`;
}

export const oddsText = (odds: number): string => `${Math.round(100 * odds)}%`;

const tenths = (chance: number): string => (100 * chance).toFixed(1);

export interface Margin {
  /** The best Option leads the second best, and every other trails the best. */
  leads: boolean;
  close: boolean;
  text: string;
}

/** Only a route's first step is taken now, so two such routes are one choice. */
const startAlike = (a: Option, b: Option): boolean => a.route !== undefined && isEqual(a.steps, b.steps);

/** In a fight it is in HP, with risk and potions priced in, and elsewhere in the chance of winning the run. */
export function marginOf(option: Option, options: readonly Option[]): Margin | undefined {
  const behind = ({ fight, behind: chance }: Estimate): number => fight?.hpBehind ?? chance;
  const [best, ...others] = options
    .filter(({ estimate }) => estimate)
    .sort((a, b) => behind(a.estimate!) - behind(b.estimate!));
  if (!option.estimate) return undefined;
  const leads = option === best;
  if (!leads && startAlike(option, best!))
    return { leads, close: false, text: t('insight.margin.sameStart') };
  const trailer = leads ? others.find((other) => !startAlike(other, option)) : option;
  if (!trailer) return undefined;
  const estimate = trailer.estimate!;
  const gap = behind(estimate) - behind(best!.estimate!);
  const close =
    trailer.close === true ||
    gap < (estimate.fight ? SLIGHT.hp : SLIGHT.runChance) ||
    estimate.behind < estimate.error;
  const figure = estimate.fight ? gap.toFixed(gap < 9.95 ? 1 : 0) : tenths(gap);
  if (Number(figure) === 0) return { leads, close, text: t('insight.margin.level') };
  const by = t(estimate.fight ? 'insight.hp' : 'insight.points', { figure });
  return {
    leads,
    close,
    text: t(`insight.margin.${leads ? 'leads' : 'trails'}${close ? 'Closely' : ''}`, { by }),
  };
}

/** "Win 92%, costs ~14 HP", or "Win the run 41.2% (+1.3)" where `before` is the chance before the choice. */
export function outlookText({ estimate, outcome }: Option, before?: number): string | undefined {
  if (!estimate || (outcome?.wins && outcome.certain)) return undefined;
  const { fight, runChance } = estimate;
  if (fight)
    return t('insight.fight', {
      chance: chanceText(fight.winChance),
      hp: Math.max(0, Math.round(fight.hpCost)),
    });
  const change = before === undefined ? 0 : Number(tenths(runChance)) - Number(tenths(before));
  const run = t('insight.run', { chance: runChance < 0.001 ? '<0.1' : tenths(runChance) });
  return change === 0 ? run : `${run} (${change > 0 ? '+' : '−'}${Math.abs(change).toFixed(1)})`;
}

/** An Option's reason, margin and outlook in one line. */
export function optionNotes(option: Option, options: readonly Option[]): string {
  return [option.why, marginOf(option, options)?.text, outlookText(option)].filter(Boolean).join('; ');
}

/** As `optionNotes`, but in a fight only the first Option has a reason, and a lead or a chance is told once. */
export function briefNotes(option: Option, options: readonly Option[]): string {
  const [own, first] = [option, options[0]].map((each) => each?.estimate?.fight);
  if (!own || !first) return optionNotes(option, options);
  const isFirst = option === options[0];
  const margin = marginOf(option, options);
  const differs = chanceText(own.winChance) !== chanceText(first.winChance);
  return [isFirst && option.why, !margin?.leads && margin?.text, (isFirst || differs) && outlookText(option)]
    .filter(Boolean)
    .join('; ');
}

export function intentText({ kind, damage, hits = 1 }: Intent): string {
  if (damage === undefined) return t(`board.intent.${kind}`);
  return t('insight.damage', { damage: hits > 1 ? `${damage}×${hits}` : damage });
}

function moveText({ name, intents, effects = [] }: EnemyMove): string {
  const parts = [...intents.map(intentText), ...effects];
  return parts.length > 0 ? `${name} (${parts.join(', ')})` : name;
}

function outlookLine({ name, confident, turns }: EnemyOutlook): string[] {
  if (!confident) return [t('insight.enemy.unsure', { name })];
  const [next, after] = turns.map((moves) =>
    listOf(
      moves.map((move) => (move.odds < 0.995 ? `${oddsText(move.odds)} ` : '') + moveText(move)),
      'disjunction',
    ),
  );
  if (!next) return [];
  return [
    after ? t('insight.enemy.nextTwo', { name, next, after }) : t('insight.enemy.next', { name, next }),
  ];
}

export function drawText({ when, cards, odds, hpSaved, winChance: { hit, miss } }: KeyDraw): string {
  const worth =
    hit - miss >= TELLING_ODDS
      ? t('insight.draw.wins', { hit: chanceText(hit), miss: chanceText(miss) })
      : t('insight.draw.saves', { hp: Math.max(1, Math.round(hpSaved)) });
  return t(`insight.draw.${when}`, { odds: oddsText(odds), cards: listOf(cards, 'disjunction'), worth });
}

export function faringText({ hpCost, winChance }: FightPreview): string {
  return t('insight.fight', { chance: chanceText(winChance), hp: Math.round(hpCost) });
}

export function laterCostText({ hpCostThen }: FightPreview): string | undefined {
  return hpCostThen === undefined ? undefined : t('insight.ahead.then', { hp: Math.round(hpCostThen) });
}

/** What it does is told only just before it. */
function previewLine(preview: FightPreview): string {
  const { kind, name, next, enemies } = preview;
  const doings = enemies.map(({ name: enemy, count, hp, powers, moves }) => {
    const traits = powers.map((power) => `${power.name}${power.text ? ` (${power.text})` : ''}`);
    const who = `${enemy}${count > 1 ? ` ×${count}` : ''}, ${t('insight.hp', { figure: hp })}`;
    return `${who}: ${[...traits, ...moves.map(moveText)].join(', ')}.`;
  });
  const faring = t(`insight.ahead.${kind}.line`, { name, faring: faringText(preview) });
  return [faring, laterCostText(preview), ...(next ? doings : [])].filter(Boolean).join(' ');
}

export function unknownText(unknown: readonly UnknownContent[]): string {
  const names = [...new Set(unknown.map(({ name }) => name))];
  const more = names.length - UNKNOWN_NAMED;
  const named = more > 1 ? [...names.slice(0, UNKNOWN_NAMED), t('insight.unknown.more', { more })] : names;
  return t('insight.unknown', { names: listOf(named) });
}

/** Whole sentences, one for each fact. */
export function insightLines({ insight }: Pick<Decision, 'insight'>): string[] {
  const { enemies = [], draw, ahead = [], unknown = [] } = insight ?? {};
  return [
    ...enemies.flatMap(outlookLine),
    ...(draw ? [drawText(draw)] : []),
    ...ahead.map(previewLine),
    ...(unknown.length > 0 ? [unknownText(unknown)] : []),
  ];
}
