import { oneOf, shape, type Word } from './word';

const isPadding = oneOf('chat your degree now so and actually anymore please first');
const bare = (words: Word[]): Word[] => words.filter((word) => !isPadding(word));

const FINITE = '(is|was|got|done|state|praise|fault|needless)';
const THING = '(enemy|potion|gold|room|damage|hp|relic|deck|path|cards|all|any|later|unknown|talk)';

const isStatementShape = shape(
  '(no|done|ask|is|on|regret|then|you)*',
  '(because|until|want|praise|state|fault|is|was|got|number|ing|noun|mine) _*',
  'let? me (_ _+|is|state|think|defend|attack|hit|talk|done|go|play)',
  `(${THING}|you|we) _* ${FINITE} _*`,
  `(attack|defend|hit|vulnerable|offence|theme) cards? ${FINITE} _*`,
  'enemy (ing|want|keep|must|may|wont|noun|damage|number|all) _*',
  'enemy (hit|attack|defend|theme) _+',
  '(we|you) (want|may|must) _* (later|reserve|potion|gold|talk|noun) _*',
  '(later|reserve|room) _* (use|want) _*',
  'no (defend|damage|cards|noun|attack|offence) _*',
  '(must|want) (think|talk) _*',
  'object _* was',
  'wont state _*',
);

/** Whether a clause tells and asks for nothing. It may hold unknown words. */
export const isStatement = (words: Word[]): boolean => isStatementShape(bare(words));

export const isInterjection = (words: Word[]): boolean => bare(words).length === 0;

const isReasonShape = shape(
  '(because|until) _*',
  '(enemy|we|you) (is|was|got|ing) _+',
  'enemy (state|must|may) _*',
  'want (enemy|potion) _*',
  'we is? want (potion|gold) _*',
  'let? me _+',
  'state+',
);
/** "Hit it and we die" warns against hitting it. */
const foretells = shape('and (we|you|enemy) _*');
const isPurpose = shape('to (hit|keep|stop|avoid|talk|be|take|use|build|defend) _*');

/** Whether words can follow a request as its reason, with no comma. */
export const isReasonAfter = (words: Word[]): boolean =>
  (isReasonShape(bare(words)) && isStatement(words) && !foretells(words)) ||
  (isPurpose(words) && !words.some(oneOf('is was unknown')));

const isWholeShape = shape(
  '(enemy|me|we|you) (is|ing)+ on? state+',
  '(enemy|me|we|you) got state',
  'enemy (is|ing|must)+ (hit|attack) (me|we)',
  '(me|we|you) (got|is) (no|not)? (defend|noun|potion)',
  'enemy (damage|attack|noun) is* state',
  'enemy? state+',
);

/** Whether words are a statement that has plainly ended, so that a request can follow with no comma. */
export const isReasonBefore = (words: Word[]): boolean => isWholeShape(bare(words));

const isOfGame = (word: Word): boolean =>
  word.tag === 'enemy'
    ? !word.isPronoun || word.value === 'he' || word.value === 'them'
    : word.value === 'board' ||
      oneOf('damage hp number defend attack hit potion gold room cards vulnerable reserve noun state')(word);
const givesReason = shape('(because|until) _*', 'want (enemy|potion) _*', 'me must use _*');
const denies = shape('_* (not|no|stop|wont)', '(me|enemy) is', '(we|you) _* (not|stop) _*');

/**
 * Whether a remark that follows an order leaves it standing. "I was wrong about that" can be said in more ways
 * than any list holds, so the remark must give a reason, speak of the game, or be plain in every word.
 */
export function upholds(words: Word[]): boolean {
  const said = bare(words);
  if (words.some(oneOf('fault regret actually needless')) || denies(said)) return false;
  if (givesReason(said)) return true;
  const unknown = said.some(oneOf('unknown'));
  // "That's ..." and "it was ..." may speak of the order itself.
  const ofOrder = said[0]?.value === 'that' || said.some(oneOf('was'));
  if (unknown && ofOrder) return false;
  return said.some(isOfGame) || !(unknown || ofOrder || said.some(oneOf('not no wont')));
}

const isCondition = oneOf('if');
const isAlone = shape('on? later');

/** A "maybe" or a quote holds back the line. So does a condition or another time, unless it is part of a reason. */
export function isHedged(words: Word[]): boolean {
  const said = bare(words);
  const isReason = oneOf('because until')(said[0]) || words[0]?.tag === 'so';
  return !isReason && (said.some(oneOf('hedge')) || said.some(isCondition) || isAlone(said));
}
