import type { Lexicon } from './lexicon';

const HEALTH = '(hp|health|life)';
const SOMEONE = '(one|guy|enemy|dude|raider)';
const STRIKING = '(hitting|attacking|swinging|coming)';
const DEALING = '(doing|dealing|showing|threatening|about to do|about to deal|gonna do|gonna deal)';
const LEAST = '(least|lowest|less|lower|low|fewest|smallest|least amount of)';
const MOST = '(most|highest|more|higher|high|biggest|largest|the most)';

/** The ways to point at an enemy. A `trait` follows its enemy, as in "the one hitting for 14". */
export const englishEnemies: Lexicon = {
  one: `one|guy|dude|enemy|monster|mob|thing|fella|fellow|side|boy|boi|enemies|critter|creature|bastard|jerk|sucker|foe|opponent|chap|bloke|lad|punk|baddie|bugger|asshole|mf|unit|link|lady`,
  'it:them': '(these|those) (guys|things|dudes|clowns|losers|idiots|mobs|enemies)',
  'one is': 'ones|dudes',
  'one who': 'whoever|whichever|whichever one|whatever one',
  'one who is': 'whoevers|whatevers|whatever is',
  'on:holding': 'holding|wielding|carrying|sitting (at|on)|down to',
  'which:left': `left|leftmost|left (most|hand)|far left|front|frontmost|the (first|1st)|first ${SOMEONE}|number (1|one)|(nearest|closest) ${SOMEONE}
    (on|to|at) (my |our |your |far |)left|(in|at|up|out) front|(closest|nearest) to (us|me|you)|(first|1st) (from|on) left|(furthest|farthest) left|lefty`,
  'which:right': `right|rightmost|right (most|hand)|far right|back|rear|backline|the last|last ${SOMEONE}|(on|to|at) (my |our |your |far |)right
    (in|at) back|(furthest|farthest) (away|back|right|from us|)|(first|1st) (from|on) right|far ${SOMEONE}|(on|at) far end|righty`,
  'which:middle': 'middle|mid|center|centre|central|in (middle|center|centre|between)',
  'which:second': 'second|2nd|number (2|two)|(second|2nd) (one |)from left',
  'which:secondLast': '(second|2nd) (one |)from right|(second|next) to last',
  'which:third': 'third|3rd|number (3|three)|(third|3rd) (one |)from left',
  'which:fourth': 'fourth|4th|number (4|four)',
  'which:fifth': 'fifth|5th|number 5',
  'which:other': `other ${SOMEONE}`,
  'which:leastHp': `weakest|weaker|weak|lowest|low|${LEAST} ${HEALTH} (left|)|(almost|nearly|half) dead|squishy|squishiest|wounded|injured|dying|weakling
    (closest|close) to (death|dying|dead)|(low|lowest) (on|in) ${HEALTH}|(hurt|damaged) ${SOMEONE}|most (damaged|hurt)|easiest (to kill|kill|)|near death|about to die`,
  'which:mostHp': `highest|${MOST} ${HEALTH} (left|)|healthiest|tankiest|tanky|toughest|beefy|beefiest|chunky|chonky|bulky|the tank`,
  'which:smallest': 'small|smaller|smallest|little|littlest|tiny|runt',
  'which:biggest': 'big|bigger|biggest|large|larger|largest|fat|huge|fatty|fatso|chonker',
  'which:strongest': 'strongest|stronger|strong',
  'which:hardestHitting': `most (dangerous|threatening)|(biggest|main) threat|(hardest|biggest|heavy|big|hard) (hitter|hitting)|${MOST} (damage|attack|intent)
    dangerous|scary|scariest|deadliest|damage dealer|big damage ${SOMEONE}`,
  'trait:hardestHitting': `${STRIKING} (me |us |you |)(hardest|for the most|most)|${DEALING} (most|most damage)`,
  'is trait:hardestHitting':
    '(hits|attacks|hurts) (me |us |you |)(hardest|for the most|most)|(does|deals) (most|most damage)',
  'trait:dealing': `${STRIKING} (me |us |you |)for # (damage|)|${DEALING} # (damage|)|(about to|gonna|going to) (hit|attack) (me |us |you |)for # (damage|)`,
  'is trait:dealing':
    '(hits|attacks|swings|will hit|will attack) (me |us |you |)for # (damage|)|(does|deals) # (damage|)',
  'which:attacking': `attacker|attacking ${SOMEONE}`,
  'which:defending': `blocker|(blocking|defending) ${SOMEONE}`,
  'which:buffing': `buffer|buffing ${SOMEONE}`,
  'trait:buffing': 'buffing (itself|himself|)|powering up|(about to|gonna|going to) buff',
  'which:debuffing': `debuffer|debuffing ${SOMEONE}`,
  'trait:debuffing': 'debuffing (us|me|you|)|(about to|gonna|going to) debuff (us|me|you|)',
  'which:sleeping': `sleeper|sleeping ${SOMEONE}`,
  'trait:sleeping': 'sleeping',
  'which:vulnerable': `(vulnerable|vuln) ${SOMEONE}`,
  'which:shielded': `(shielded|armored) ${SOMEONE}`,
  'which:leader': `boss|leader|summoner|master|main ${SOMEONE}`,
  'which:minion': 'minion|minions|add|adds|helper|henchman|lackey|underling',
  hp: `${HEALTH} (left|remaining|)|hit points|hitpoints`,
};
