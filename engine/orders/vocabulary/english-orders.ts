import type { Lexicon } from './lexicon';

const EFFORT = '(hits|attacks|damage|cards|energy|time|strikes|anything)';
const AIM = '(priority|top priority|main priority|target|main target|focus|one to kill|one to hit)';
const HEALTH = '(hp|health|life)';
const INSTANT = '(second|moment|minute|mo|tick|jiffy|seconds|minutes)';
const BIG_FIGHT = '(next |final |act |)(boss|bosses|elite|elites) (fight|)';
const POTION = '(potion|potions|pot|pots)';

/** The verbs and things that orders are made of. */
export const englishOrders: Lexicon = {
  hit: `hit|kill|kill off|finish|finish (off|up)|take (out|down|on|care of)|deal with|get rid of|dispose of|handle|fight|engage|dispatch
    smash|smack|whack|bonk|nuke|burst|destroy|murder|slay|strike|beat|punch|shoot|stab|eliminate|execute|wreck|rek|crush|bash|blast|slap
    thump|pummel|jump|melt|delete|obliterate|demolish|slaughter|hammer|pound|chip|bully|clap|snipe|clear|remove|pressure|stomp|squash|rush
    tunnel|chop|slice|slash|poke|zap|yeet|merc|gank|end|annihilate|terminate|neutralize|defeat|assault|vanquish|smite|clobber|wallop
    batter|flatten|shred|mash|thrash|whoop|wail|whale|kick|cook|fry|erase|murk|ko|maul|slam|bop|dunk|weaken|whittle|soften|punish|wipe|blitz
    (burst|burn|bring|knock|beat|put|cut|gun|whittle|wear|rush|chip|chop|mow|shut|grind|strike|hunt|shoot) down|(knock|wipe|clear|sort|rub) out
    (beat|mop|clean|soften|rough|mess|blow|light) up|(polish|pick) off|(lay|tear|rip|pile|unload) into|(swing|fire|chip away|keep|have|take a swing|have a go|take a shot) at
    (pile|gang up|team up|work|unload|go to town|go hard|go ham|double up|open fire|dogpile) on|pile onto|double team|dogpile|lay waste to|off with
    help (me |us |)(out |)(with|on)|(i |)(need|could use) (help|a hand) (with|on)|join me on|(waste|spend) ${EFFORT} on|put an end to|make short work of|death to|(secure|get|go for|land) the kill on|down with`,
  attack: 'attack|dps|attacks|strikes|swing|swings|your hits',
  focus: `focus|focus (fire|down)|target|go (for|after|at|with)|prioritize|prioritise|prio|priority|(top|main|first) priority|concentrate|concentrate fire
    aim|aim (at|for)|(switch|swap|change|shift) (target |targets |focus |over |)to|switch|retarget|(start|begin|open) (with|on)|stay on|stick (to|with|on)
    (zero|hone|home) in on|lock (on|onto|in on)|move (on to|onto|to)|turn (to|on)|focussing|direct|redirect|(eyes|attention|sights) on|worry about
    ${AIM} (is|should be)|your (focus|attention|efforts)|(direct|aim|shift) fire|(back|over) to`,
  doomed: `(must|needs to|has to|should|gotta|has got to|got to) (die|go|go down|be dead|be killed|fall)|(dies|goes|goes down|should go|is|should be) first
    (is|should be|as) (our |)${AIM}|(is|should be) priority (one|number one|#)|(has|takes|gets) priority|is (all |)yours|is for you|needs killing|should be dead`,
  'focus it': 'start there',
  take: 'take|get|grab|bring',
  off: 'down|off|out|out of the way|to death|gone|apart|to pieces|for good',
  on: 'on|onto|at|into|in|against|with|for|vs|versus',
  to: 'to|toward|towards|through|via|by|around',
  all: `all|everything|everyone|everybody|full|max|maximum|fully|pure|total|nothing but|of them|all of
    (everything|all|what|whatever) (you have|youve got|you got|you can|we have|weve got|we got)|(all|every bit of|the rest of) your energy`,
  any: `any|anything|anyone|anybody|(whatever|whoever|whichever|whichever one|who|what) you (want|like|prefer|feel like)|whatever
    others|other (ones|two|guys)|(something|someone|somebody|anything|anyone|everything|everyone) else|any other|(any|one) of your|elsewhere`,
  except: 'except|except for|other than|(apart|aside) from|besides|excluding',
  'any except':
    '(anything|anyone|everything|everyone|all|any|anybody|everybody|whoever) (but|but not|just not|thats not|that isnt)',
  leave: `leave|spare|ignore|(lay|hands|back|stay|get|keep|keep hands|paws) off (of|)|dont bother with|disregard the|pay no (attention|mind) to
    (switch|move|swap) (off|away from)|deprioritize|give up on`,
  touch: 'touch|wake|wake up|provoke|disturb|mess with|go near|lay a finger on',
  alone: `alone|alive|live|to me|is mine to (kill|finish)|for me to (kill|finish|handle)|untouched|standing|off limits|(isnt|is not) worth (hitting|attacking|killing|targeting)`,
  first: `first|1st|firstly|first (thing|of all|up|off)|before (anything|anything else|the others|the rest|everything else)|above all
    before (you |i |)(attack|hit|play|go|act|do)|before (attacking|hitting|playing|attacks)|to (start|begin) with`,
  last: 'last|(for|until) (last|the end|the very end)|finally|can wait|at the end',
  damage: 'damage|firepower',
  offence: `aggressive|aggressively|aggro|aggression|offense|offensive|offensively|all (in|out)|full (send|attack|throttle|force|power|steam ahead)
    go (face|ham|nuts|wild|crazy|berserk|hard|big|to town|for broke|for the kill|for lethal|for the throat|for blood|on offensive|on attack)
    (hit|swing|hit them) hard|(more|pure|only|max) damage|damage only|(deal|do|push|pump|pump out|maximize|maximise|dish out|output|get) (as much |max |big |)damage
    (kill|hit|attack|smash) (stuff|things|something|them all|everything|everyone)|(burst|rush|race) them (down|)|race|damage race|dps race
    (swing|fire|attack|blast) away|smash face|unload|let (loose|it rip|them have it)|send it|yolo|charge|no (mercy|holding back)|show no mercy
    dont hold (back|anything back)|(end|finish) (this|the fight|this fight|it fast|it quickly)|bring the pain|pedal to the metal|guns blazing
    give (it|them) (everything|all|hell) (youve got|you got|you have|)|hit as hard as (you can|possible)|start (swinging|hitting)|unleash (everything|hell)|take the offensive|press the attack`,
  defend: `(block|shield|armor|armour|turtle|guard|cover|bunker|wall|tank|blocks|shields|defenses) up|block|defend|defense|defenses|defensive|defensively|def
    guard|shield|shields|armor|armour|turtle|tank|defends|(hunker|bunker|batten) down|brace|brace for impact|dig in|hold the line|take cover|mitigate|fortify
    (play|play it|stay|be|keep it|go) (safe|safer|safely|cautious|conservative|passive)|play (it |)(careful|carefully|slow)|cautiously|conservatively
    (protect|cover|brace|look after|take care of|save|shield) yourself|(protect|save|preserve|conserve|watch|mind) ${HEALTH}|keep ${HEALTH} up|your blocks
    (avoid|minimize|minimise|reduce|prevent|soak|absorb|take no|take less|negate) damage|avoid (taking damage|getting hit)|soak (up|it up)|err on the safe side`,
  // Beside another order, this is only its purpose.
  'defend:survive': `survive|survival|not dying|stay (alive|healthy)|keep yourself (alive|safe)|(dont|do not|try not to) (take damage|take any damage|get hit|get hurt|lose hp|lose health|take the hit)`,
  vulnerable: 'vulnerable|vuln|vulnerability|debuff|debuffs|vulns|vul',
  'degree defend': 'so (defensive|defensively|safe|passive)',
  'degree offence': 'so (aggressive|aggressively|aggro|reckless)',
  mode: 'mode|stance|time $|turn $|duty|style',
  play: `play|act|move|do anything|play (anything|cards|any cards|a card)|end (turn|round)|(start|go) yet|rush (it|ahead|in)|make a move|take your turn yet
    touch (anything|cards)|(press|hit|click) end turn|pass $`,
  be: 'be|being|be as',
  use: `use|drink|use up|throw|toss|spend|waste|burn|pop|chug|blow|apply|put|dump|land|gain|put up|raise|cast|quaff|sip|gulp|swig|consume|chuck|lob|crack
    send|pour|funnel|sink|unleash|load up on|pile up|throw (up|away|out)|make use of|burn through|squander`,
  keep: `keep|save|save up|hold|(hold|hang) (on to|onto)|conserve|hoard|bank|stay|remain|continue|only (use|drink)|preserve|reserve|sit on|let
    go easy on|stash|pocket|ration|hold back|(be|so) (stingy|frugal|sparing|careful) with|stingy with|stockpile`,
  cards: 'cards|card|skills',
  potion: `${POTION}|flask|flasks|consumables|potties|elixir|elixirs|bottle|bottles|brew`,
  'potion:named': `(fire|block|strength|energy|weak|vulnerable|poison|attack|skill|power|explosive|healing|health|damage|last) ${POTION}`,
  'use potion': `drink $|drink (it|that|this|them|those|up|one|anything|something|whatever|away)|${POTION} (time|away|up)|chug (it|away)|bottoms up
    time for ${POTION}`,
  'potion reserve': `${POTION} (later|on the boss|on bosses|on elites|at the boss)`,
  'potion allowed': `${POTION} (are meant to be used|are there to be used|are for using|are for drinking)`,
  gold: 'gold|money|coins|coin|cash',
  buy: 'buy|buy (anything|stuff|things)|spend anything',
  'not keep': 'dont (hold back|be shy) (on|with)',
  'stop buy': '(stop|quit|no|no more) spending',
  'not buy': 'dont spend $|dont spend anything',
  'use gold': 'spend (it all|away|freely)|go wild in the shop|treat yourself',
  reserve: `(for|until|before) ${BIG_FIGHT}|for (next|big|real|hard|harder|tough|tougher|bigger|later) (fight|fights|one)
    (for|until) (next act|act #|next shop|shop|relic|relics|emergency|emergencies|rainy day)|(for|until) (later|another time|something bigger|something worse)|in (reserve|your pocket|your belt|the bag)
    (for when|until|unless) (we|you) (really |actually |absolutely |)(need|need to|need it|need them|have to|must)|(for when|until) it (matters|counts)
    unless (necessary|needed|youre dying|i say so|its an emergency|youre about to die)|only (in|for) (an emergency|emergencies)|only (if|when) (needed|necessary|you have to|you must|you need to)|sparingly|as a last resort`,
  needed: `(if|as|when|whenever) (needed|necessary)|(if|as|whenever|however) you (need|need to|need it|need them|want|want to|like|have to|must|see fit)
    in (an emergency|emergencies)|if it helps|at will|liberally`,

  go: `go|head|walk|visit|travel|vote|vote for|stop (at|by)|hit up|do|next stop|i vote (for|)|my vote is|detour to|swing by|(make|push) for`,
  'want go': '(i want to|id like to|i need to|i wanna) (go|visit)',
  'want room:rest': 'i (need|want) to rest|i need a rest',
  path: 'path|route|way|road|room|rooms|node|nodes|site|sites|spot|map|paths|direction|where (we|to) go',
  near: 'nearest|closest|the next|another',
  avoid: 'avoid|skip|dodge|(stay|keep) away from|(steer|stay) clear of|go around|stay out of|pass on',
  'room:shop': 'shop|shops|store|stores|merchant|shopping|vendor|shopkeeper',
  'room:rest': `rest|rests|campfire|campfires|camp fire|camp|fire|fires|bonfire|bonfires|the rest (site|spot|stop|path)|rest stop`,
  'to room:rest': '(to|toward|towards) the rest',
  'room:elite': 'elite|elites|elite (fight|fights)',
  'room:treasure': 'treasure|treasures|chest|chests|treasure chest',
  'room:unknown': 'unknown|unknowns|event|events|question (mark|marks)|mystery|? (room|rooms|node)',
  'room:monster': `fights|(normal|easy|regular) fights|normal fight|hallway|hallways|hallway fights|monster (room|rooms)`,
  errand: 'to (heal|rest|upgrade|smith|remove a card|buy stuff)|and heal',
  lead: 'lead|take the lead|lead (the way|on)|navigate',
  follow: 'follow|come',
  'follow me': 'follow my (lead|vote|votes)|(vote|come) with me|vote like me',
  'follow you': 'follow your lead',
  yours: 'your (call|choice)|up to you',
  pick: 'pick|choose|decide|draft|pick up',
  'pick first': 'first (pick|dibs)',
  'take pick first': 'have first (pick|dibs)',
  'you pick first': `first pick is yours|take (whichever|any|the|whatever) relic you want|pick your relic first`,
  relic: 'relic|relics',
  build: 'build|build up|lean|make|stack|stack up|work (toward|towards)|spec|generate',
  deck: 'deck|synergy|synergies|archetype|strategy|stuff',
  'theme:strength': 'strength|str',
  'theme:exhaust': 'exhaust',
  'theme:selfHarm': 'self (damage|harm)|hp loss',
  'theme:poison': 'poison',
  'theme:shivs': 'shiv|shivs',
  'theme:orbs': 'orb|orbs',
  'theme:lightning': 'lightning',
  'theme:frost': 'frost',
  'theme:stars': 'star|stars',
  'theme:forge': 'forge|sovereign blade',
  'theme:doom': 'doom',
  'theme:souls': 'soul|souls',
  'theme:osty': 'osty|summon|summons',
  'topic:discard': 'discard|sly',
  'topic:powers': 'power|powers',
  'topic:zeroCost': '(zero|0) cost|claw|claws',
  'topic:colorless': 'colorless|colourless',
  'topic:ethereal': 'ethereal',
  'topic:draw': 'draw|card draw',

  // These also just call for attention: "wait, that was great".
  wait: 'wait|(hold|hang) on|hold up|hol up|holup|chill|easy there|hold $|hold please',
  'wait:plain': `wait up|(one|two|#|a|just a|half a) ${INSTANT}|second $|moment|give me (one|two|#|a|a few|a couple|like #) ${INSTANT}|give me (a bit|time)
    (wait|hold|hold on|hang on|hold up) (for |)(a|one|#|two|a few) ${INSTANT}|wait a bit|i need (a|one) ${INSTANT}|bear with me|patience|be patient
    hold (it|horses|still|tight|fire|off|position|everything|that thought)|stand by|standby|slow down|not (yet|so fast)|(sit|hang) tight|halt|stay put|hands off $`,
  'stop:halt': 'stop',
  'wait me': `wait (for|on) me|(go |)after me|(go|play|act|move) (last|second)|wait (for|on) my (turn|go|signal|move|cards|word|cue)|wait your turn|hold (turn|cards)
    let me (finish|start|play|go|take my turn|look|cook)|(let me|i) (go|play|act) before you (do|)|my turn first|i (want|need) to (go|play) first|id like to (go|play) first
    (im|i am) (going|playing) first|on my (signal|mark)`,
  'until me go': 'until i (say|say so|tell you|tell you to|say go|give the word)',
  think:
    'think|check|read|see|count|calculate|figure (it |this |)out|look at|do the math|work (it|this) out|plan (it|this) out',
  moment: `for (a|one|#) ${INSTANT}|(a few|a couple) ${INSTANT}|a second or two|minute|minutes|seconds`,
  'direction:goAhead': `go (ahead|on|for it|go|go go|when ready)|your (turn|move|go)|youre (up|good|good to go|clear)|(im|i am) (done|ready|finished)|all (yours|you)
    do it|proceed|ready|good to go|take your turn|play away|over to you|floor is yours|you can start|(whenever|when) youre ready|its your turn|after you $`,
  'direction:pause': 'pause|stop playing (for a bit|for now|)$|freeze|take a break|time out|timeout',
  'direction:resume': 'resume|unpause|carry on|keep (going|playing)',
  'direction:undo': 'undo|(undo|scratch|cancel|forget|ignore|scrap) that|forget it|i take (that|it) back',
  anyhow: `do (whatever|whatever you want|what you want|as you like|your thing)|play (normally|as usual)|play (how|however) you (want|like)
    back to normal|(cancel|clear|forget) (all |my |)orders|no more orders`,
  revoke: `(forget|ignore|never mind|scratch) what i said (about|)|(i |ive |)changed my mind (about|)|(ignore|forget) my last (message|order)
    disregard that|disregard $|take that back|cancel the order about`,
  allowed: '(is|are) (fine|ok|okay) now|are (fine|ok|okay)|(is|are) (allowed|fair game|a go|on the table)',
  'sweep:left': '(from |)left to right|front to back',
  'sweep:right': '(from |)right to left|back to front',
  'you attack': 'just attack',
  'you defend': 'just (block|defend)',
  'me is state': 'i need (to heal|healing|hp)|brb|afk',
};
