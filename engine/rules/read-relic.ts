import type { Relic, Snapshot } from '#shared/snapshot';
import { sentencesOf } from './card-text';
import type { Rule } from './rule';
import { ruleOf } from './rulebook';

const beforeAnyMove =
  /^(?:Upon pickup|At the start of each combat|Start each combat|拾起时|在每场战斗开始时)/;
const lasting = /\b(?:turns?|whenever|every)\b|回合|每当/i;
const ofTheRun =
  /\b(?:Gold|Deck|Rest|rewards?|shop|Merchant|rooms?|Chest)\b|金币|牌组|休息|奖励|商店|商人|房间|宝箱/;
const ofAFight =
  /\b(?:turns?|damage|Block|HP|play\w*|enem\w+|draw\w*|Hand|potions?)\b|回合|伤害|格挡|生命|打出|敌人|抽|手牌|药水|[⚡★]/i;

function bearsOnNoMove(sentence: string): boolean {
  if (beforeAnyMove.test(sentence)) return !lasting.test(sentence);
  return ofTheRun.test(sentence) && !ofAFight.test(sentence);
}

/** A relic's rule, checked against its text. An unknown relic is harmless if its text says so. */
export function readRelic({ id, text }: Pick<Relic, 'id' | 'text'>, game: Snapshot['game'] = 'sts2'): Rule {
  const rule = ruleOf(game, id, 'relic');
  if (!text) return rule;
  if (!rule.modelled) return { ...rule, modelled: sentencesOf(text).every(bearsOnNoMove), reach: 'shown' };
  const restated = rule.restated?.(text) ?? true;
  return restated === true ? rule : { ...rule, ...(restated || { modelled: false }) };
}

export function isMelted({ melted, text = '' }: Relic): boolean {
  return melted ?? /^(?:This relic has melted|这个遗物已经融化)/.test(text);
}

/** Not every mod says whether a wax relic has melted. */
export function mayBeMelted({ melted, name }: Relic): boolean {
  return melted === undefined && /^(?:Wax |蜡制)/.test(name);
}
