import type { Lexicon } from './words';

/** The ways to say that an enemy is about to do something. */
function intending(verb: string, gerund: string): string {
  const soon = ['about to', 'going to', 'gonna'].map((words) => `${words} ${verb}`);
  const leads = ['one', 'guy', 'enemy', 'thats', 'that is', 'whos', 'who is', 'whoever is', 'whoevers'];
  const after = leads.flatMap((lead) => [gerund, ...soon].map((words) => `${lead} ${words}`));
  return [...after, `${gerund} one`, `${gerund} enemy`, `that will ${verb}`, `that wants to ${verb}`].join(
    '|',
  );
}

/** Words as they are typed in a hurry, and as the lexicon has them. */
export const SHORTHAND = new Map(
  Object.entries({
    you: 'u ya yu',
    your: 'ur yr',
    the: 'teh da hte',
    wait: 'w8',
    dont: 'dnt dun donot',
    that: 'dat',
  }).flatMap(([word, typed]) => typed.split(' ').map((short) => [short, word] as const)),
);

export const english: Lexicon = {
  '':
    'the|a|an|our|some|those|these|just|only|now|right now|right away|for now|this turn|this round|this fight|' +
    'this time|this act|this run|today|here|there|too|also|again|asap|quick|quickly|fast|really|actually|definitely|' +
    'seriously|simply|always|together|with me|for me|for us|for a bit|a bit|a little|for a while|from now on|' +
    'instead|more|very|much|super|as well|ok|okay|k|kk|alright|aight|well|hey|hi|yo|oh|ah|um|uh|hmm|hm|yeah|yes|yep|' +
    'bro|buddy|mate|man|friend|partner|pal|bot|ai|teammate|lol|haha|omg|come on|cmon|damn|fucking|freaking|stupid|' +
    'if you can|if possible|if you could|if you dont mind|where possible|when you can|as much as you can|' +
    'as much as possible|as you can|i think|i guess|i reckon|i said|i say|i told you to|dont forget to|remember to|' +
    'make sure to|make sure|be sure to|try to|try and|try|time to|its time to|be|yourself|hard|own|dont stop|' +
    'probably|id say|good now|nice now|great now|cool now|annoying|pesky|ugly|dumb|bloody|honestly|already|immediately|absolutely|mostly|mainly|either|extra|even|for once|this once|for this turn|for the moment|for this fight|at all costs|no matter what|like i said|you know|as hard as you can|hurry|hurry up|' +
    'whatever you do|the incoming|my cards|go ahead and|' +
    'as much|as many|without me|go on and|right here|this one time|over there|kinda|basically|for real|for sure|straight away|at once|a bunch|a ton|plenty of|a lot of|a bit of|a bit more|for the rest of the fight|for the rest of the run|for the rest of the act|this floor|at this point|for a change|rn|tbh|imo|ffs|lmao|bruh|k then|ok then|ok so|for a couple turns|for a couple of turns|for a few turns|for the next few turns|for a turn|for one turn|from here|from here on|this battle|this combat|this round too|see if you can|do your best to|go ahead n|for gods sake|for the love of god|would ya|if you have one|if you have any|if you got one|if you got any|while you can|while we can|as fast as you can|as soon as you can|for safety|just in case|guys|homie|fam|sir|lil|real quick|a little more|a little bit|much more|way more|lots|soon|sometime|at some point|if we can|when we can|ahead of time|a lot',
  please: 'please|pls|plz|plse|pleas|kindly|i meant|i mean',
  ask:
    'can you|could you|would you|will you|can we|could we|would you mind|do you mind|' +
    'mind|why dont you|why dont we|how about you|how about we|wanna|ok ?|okay ?|yeah ?|alright ?|' +
    'how about|what about|why not|what if you|would you like to|any chance you can|any chance you could',
  'ask me': 'can i|may i|could i|mind if i|do you mind if i',
  you:
    'you|i want you to|i need you to|id like you to|i would like you to|help me|help|' +
    'id rather you|id prefer you|i suggest you|i suggest|gonna need you to|help me to|your job is to|id|' +
    'need you to|want you to|i want you|i need you|you go ahead and|how bout you',
  we: 'we|lets|let us|us|both|we both|i want us to|wed better|we all|lets all|lets both',
  me: 'i|me|ill|i will|let me|lemme|imma|ima|im gonna|im going to|i am going to|ive|my turn to',
  'me is': 'im|i am',
  must:
    'should|must|need to|have to|got to|gotta|better|had better|ought to|want to|' +
    'best to|its best to|its better to|might want to|ill need you to|' +
    'you need more|you need some|time for|its time for|now would be a good time to|good time to|might as well|wed best|it would help to|itd help to',
  may:
    'can|may|feel free to|free to|youre free to|its ok to|its fine to|allowed to|freely|' +
    'dont hesitate to|dont be afraid to|no harm in|you are free to|youre allowed to|its okay to',
  want: 'want|need|i want|i need|id like|could use|prefer|i prefer|find|look for|hunt|we could use|i could use|search for|keep an eye out for',
  'want go': 'i want to go|id like to go|i need to go|i wanna go|id like to visit|i want to visit',
  'want room:rest': 'i need to rest|i want to rest|i need a rest',
  not:
    'dont|do not|not|never|shouldnt|mustnt|lets not|i dont want you to|i dont want|i dont think we should|' +
    'i dont think you should|rather not|id rather you didnt|dont you dare|not to|' +
    'i wouldnt|hold off on|refrain from|no point in|no point|id avoid|i would not|must not|try not to|make sure you dont|be careful not to|i dont wanna|i dont want to|dont wanna|id rather not|we dont want|we dont want to',
  'not ask': 'can you not|could you not',
  'break not': 'instead of|rather than',
  no: 'no|nope|nah|no no',
  stop:
    'quit|no more|enough|no need to|no need for|dont need to|dont have to|dont need|neednt|dont bother|cancel|no longer|' +
    'theres no need to|there is no need to|no reason to|dont worry about|dont even bother|enough with',
  forget: 'forget|forget about|never mind|nevermind|nvm',
  anymore: 'anymore|any more|yet|at all|ever',
  and: 'and|n|plus|&',
  or: 'or|nor',
  then: 'then|and then|next|after that|afterwards|followed by|>|->|→',
  break: 'but|so|though',
  'break you': 'and you|while you',
  'break me': 'and ill|and i|while i',
  because:
    'because|cause|cuz|coz|bc|since|so that|so i|so we|before it|before he|before she|before they|or we|or i|or youll|or ill|' +
    'to save yourself|to survive|to be safe|to stay alive|so it|so he|so they|so you dont|or he|or it|or else|or you|or were|before you die|before we die|while it|while he|while its|while hes',
  if: 'if|unless|when|whenever|until|till|once|after|while|as soon as|as long as|in case|only if|otherwise|depending',
  hedge:
    'maybe|perhaps|might|not sure|idk|dunno|wonder|next turn|next round|next fight|next time|later|tomorrow|' +
    'said|says|say|told|quote|earlier|last turn|last time|would|usually',
  question:
    'what|whats|which|who|whos|how|hows|where|wheres|why|how come|should i|should we|shall we|shall i|do you|do we|do i|' +
    'did you|did we|did i|are you|are we|is it|is that|is there|have you|any idea',
  is:
    'is|are|was|has|have|had|does|doesnt|did|didnt|isnt|arent|wasnt|will|wont|cant|gonna|going to be|about to|' +
    'looks|seems|hits|hurts|hurt|deals|dies|died|keeps|gets|needs|took|went|saved|used|killed|blocked|attacked|theres|' +
    'coming|goes|means|feels|sucks|rocks|blocks|incoming',
  it: 'it|him|her|he|she|that|this|them|they|em|that one|this one|that guy|this guy|that thing',
  'it is': 'its|hes|shes|thats|theyre|itll|hell',
  praise:
    'nice|good|great|awesome|sweet|cool|lovely|perfect|bad|what a|love|thanks for|thank you for|sorry for|sorry about|' +
    'too much|so much|lots of',
  chat:
    'thanks|thank you|thx|ty|ouch|oof|ow|ugh|oops|wow|whoa|phew|yikes|gg|wp|well done|well played|sorry|my bad|hello|' +
    'uh oh|oh no|no worries|no problem|listen|look|careful|be careful|watch out|new plan|change of plan|change of plans|trust me|' +
    'youre right|you are right|good idea|good call|good point|good job|dont die|sure|fine|agreed|true|heads up|im serious|you know what|argh|ah well|dang|crap|shit|done|im back|i am back|ok im back|all good|np|rip|lets see|dont be greedy|dont get greedy|dont split damage|dont split your damage|dont spread damage|dont spread your damage|dont panic|relax|wait no|no wait|wait actually',
  needless:
    'isnt needed|is not needed|not needed|isnt necessary|is not necessary|not necessary|is unnecessary|is pointless|is a waste',
  before: 'before',
  'hedge:retract': 'kidding|joking|jk|joke|sike|yeah right',
  'we is': 'were|weve',
  'you is':
    'youre|youve|you always|you never|you keep|you just hit|you hit hard|your gonna|your going to die|your about to|your low|your almost|your dying',
  'use potion':
    'drink it|drink that|drink them|drink those|drink up|drink anything|drink one|' +
    'drink|drink something|time for potions|time for a potion|potion time|drink whatever|drink away|time for a pot|good time for a potion|now would be a good time for a potion|chug it|chug away|bottoms up|go ahead and drink',
  'potion reserve': 'potions later|potion later|pots later|potions on the boss|potion on the boss',
  cards: 'cards|card',
  'wait me because':
    'wait until i|wait till i|wait til i|wait until ive|wait till ive|wait until im|wait till im|wait while i|wait for me to|hold on while i|hang on while i|wait until my|wait until after i|wait for my|wait till my|wait on my|hold on let me|hang on let me|hold up let me|wait let me|wait lemme|hold on lemme|one sec let me',
  your: 'your',
  'stop defend': 'skip the block|skip block|skip defense',

  hit:
    'hit|kill|finish|finish off|take out|take down|take care of|deal with|get rid of|smash|smack|whack|bonk|nuke|burst|' +
    'burst down|burn down|destroy|murder|slay|strike|beat|beat up|punch|shoot|stab|eliminate|execute|wreck|fight|' +
    'handle|pile on|gang up on|wail on|work on|bring down|knock out|dps|crush|swing at|fire at|atk|' +
    'bash|help me with|help with|go kill|polish off|pick off|knock down|blast|lay into|slap|thump|pummel|' +
    'take on|team up on|pile onto|pile into|double team|jump|melt|delete|obliterate|demolish|slaughter|hammer|pound|beat on|beat down|put down|cut down|gun down|unload on|unload into|go to town on|lay the smackdown on|chip|chip away at|whittle down|wear down|soften up|bully|clap|drop|snipe|clear|remove|pressure|knock|mop up|clean up|finish up|stomp|squash|off with|rush|rush down|tunnel|tunnel on|chop|slice|poke|zap|yeet|merc|gank|take a swing at|have a go at|keep at|go hard on|go ham on|lay waste to|end|waste hits on|waste attacks on|waste damage on|waste cards on|waste energy on|waste time on|spend attacks on|use attacks on|kill off',
  attack: 'attack|attacks|strikes|your strikes|swing',
  focus:
    'focus|focus fire|focus down|target|go for|go after|prioritize|prioritise|prio|concentrate|concentrate fire|' +
    'aim at|aim|switch to|swap to|switch target to|switch targets to|change target to|start with|stay on|stick to|stick with|' +
    'go with|focussing|zero in on|hone in on|lock on|lock onto|switch|move on to|move to|turn to|' +
    'aim for|start on|begin with|open on|open with|turn on|move onto',
  doomed:
    'must die|needs to die|has to die|should die|needs to go|has to go|must go|dies first|is the priority|is priority|' +
    'is the target|is our target|is your target|is yours|' +
    'is top priority|is the top priority|is the main target|goes first|should go first|has priority|takes priority|is all yours|is for you|' +
    'is the one to kill|is the one to hit|should be the target|should be first|is first|should be our target|should be dead|gotta die|gotta go|has got to go|needs killing|is priority one|is the focus',
  take: 'take|get|grab',
  got: 'got',
  off: 'down|off|out|dead|out of the way|to death',
  on: 'on|onto|at|into|in|against|with|for',
  to: 'to|toward|towards|through|via|by|around',
  all: 'all|everything|everyone|everybody|full|max|maximum|fully|of them|everything you have|everything youve got',
  any:
    'any|anything|anyone|anybody|whatever|whoever|whichever|whatever you want|whoever you want|whatever you like|' +
    'whoever you like|the others|others|the other ones|something else|someone else|anything else|anyone else|everything else|any other|any of your|one of your',
  except: 'except|except for|other than|apart from|besides',
  'any except': 'anything but|anyone but|everything but|everyone but|all but|any but|anybody but',
  leave:
    'leave|spare|ignore|lay off|hands off|back off|stay off|get off|keep off|keep your hands off|dont bother with',
  touch: 'touch|wake|wake up',
  alone: 'alone|alive|live|to me|is mine to kill|for me to kill|for me to finish',
  mine: 'mine|my',
  first:
    'first|1st|firstly|before you attack|before attacking|before you hit|before hitting|before your attacks|before i attack|' +
    'before you play|before playing|before you go|before you act|before attacks|before the attacks|before anything|before anything else|first thing|first of all|before the others|before the rest',
  last: 'last|for last|until last|till last|for the end|finally|can wait|at the end|for the very end',
  damage: 'damage|dmg',
  offence:
    'aggressive|aggressively|aggro|offense|offence|offensive|offensively|all in|all out|go face|go ham|go nuts|go wild|' +
    'hit hard|more damage|deal damage|do damage|do more damage|deal more damage|full send|race|dont hold back|' +
    'go for the kill|go for lethal|go on the offensive|push damage|swing away|smash face|pure damage|' +
    'go on the attack|go on attack|hit them hard|hit em hard|kill stuff|kill things|kill them all|kill everything|kill something|kill em all|' +
    'deal as much damage|do as much damage|pump damage|full attack|full offense|full offence|burst them|rush them|rush them down|unload|let loose|let it rip|so aggressive|so aggressively|so aggro|damage only|only damage|end this|end this fast|end it fast|finish this|finish the fight|end the fight|all damage no block|bring the pain|go crazy|go berserk|pedal to the metal|no mercy|dont hold anything back|maximize damage|maximise damage|hit something|hit stuff|hit things|attack something|do some damage|deal some damage|start swinging|hit as hard as you can|hit as hard as possible',
  defend:
    'block|block up|defend|defense|defence|defensive|defensively|def|guard|shield|shield up|armor up|turtle|turtle up|' +
    'play safe|play it safe|play safely|stay safe|play carefully|stay alive|survive|protect yourself|tank|hunker down|brace|' +
    'defends|build block|build up block|build some block|stack block|armor|armour|shields|shields up|cover yourself|cover up|guard up|hold the line|brace yourself|safe|be safe|play for survival|stay healthy|dont take damage|avoid damage|avoid taking damage|dont get hit|' +
    'time for defense|time for block|mitigate|protect your hp|save your hp|keep yourself alive|keep yourself safe|look after yourself|take care of yourself|save yourself|play it slow|batten down|try not to take damage|try not to get hit|take no damage|take less damage|dont lose hp|minimize damage|so defensive|so defensively|so safe|so passive|blocks up|keep your hp up|keep your health up|preserve your hp|conserve hp|conserve your hp|watch your hp|watch your health|stay defensive|bunker down|bunker up|dig in|wall up|play conservatively|conservative|cautious|cautiously|play it careful',
  vulnerable: 'vulnerable|vuln|vulnerability|vulnerable up|vuln up|debuff|debuffs|vulns|vul',
  play:
    'play|act|move|do anything|play anything|play cards|play your cards|end your turn|end turn|end the turn|' +
    'start yet|play yet|go yet|rush it|make a move',
  use: 'drink|use|use up|throw|spend|waste|burn|pop|chug|blow|apply|put|dump|land|gain|put up|raise|cast',
  keep:
    'keep|save|save up|hold|hold on to|hold onto|hang on to|hang onto|conserve|hoard|bank|stay|continue|' +
    'only use|only drink|preserve|reserve|sit on|go easy on|let',
  potion: 'potion|potions|pot|pots|flask|flasks|consumables',
  gold: 'gold|money|coins|coin|cash',
  buy: 'buy|buy anything|buy stuff|spend anything|buy things',
  reserve:
    'for later|for the boss|for boss|for the boss fight|for the elite|for elites|for the next fight|for emergencies|' +
    'for an emergency|until the boss|till the boss|before the boss|unless you have to|unless you need to|unless you must|' +
    'unless necessary|unless needed|unless youre dying|unless i say so|for the shop|for the next shop|for a relic|for relics|' +
    'until later|till later|for when we need them|for when you need them|for when it matters|for a harder fight|for the big fight|for act 2|for act 3|for next fight|until we need them|until you need them|unless its an emergency|unless you really need to|unless you need them',
  needed:
    'if needed|if you need|if you need to|if you need them|if you want|if you like|as needed|as you like|whenever you want|if you have to|' +
    'if necessary|if you must|when needed|in an emergency|in emergencies|if it helps',

  go: 'go|head|walk|visit|travel|vote|vote for|stop at|stop by|hit up|do|next stop|i vote|i vote for|my vote is|detour to|swing by|make for|push for',
  path: 'path|route|way|road|room|rooms|node|nodes|site|sites|spot|map|paths|direction|where we go|where to go',
  near: 'nearest|closest|the next|another|as many',
  avoid: 'avoid|skip|dodge|stay away from|keep away from|steer clear of|go around|stay out of|pass on',
  'room:shop': 'shop|shops|store|stores|merchant|shopping|vendor|shopkeeper',
  'room:rest':
    'rest|rests|campfire|campfires|camp fire|camp|fire|fires|bonfire|bonfires|the rest site|the rest spot|the rest stop|rest stop|the rest path',
  'room:elite': 'elite|elites|elite fight|elite fights',
  'room:treasure': 'treasure|treasures|chest|chests|treasure chest',
  'room:unknown': 'unknown|unknowns|event|events|question mark|question marks|mystery|? room|? rooms|? node',
  'room:monster':
    'fights|normal fight|normal fights|easy fight|easy fights|regular fights|hallway|hallways|hallway fights|monster room|monster rooms',
  lead: 'lead|take the lead|lead the way|navigate|lead on',
  follow: 'follow|come',
  'follow me': 'follow my lead|follow my vote|follow my votes|vote with me|come with me|vote like me',
  'follow you': 'follow your lead',
  pick: 'pick|choose|decide|draft|pick up',
  'pick first': 'first pick|first dibs',
  relic: 'relic|relics',
  build: 'build|lean|make|stack|work toward|work towards|spec',
  deck: 'deck|synergy|synergies|archetype|strategy|stuff',
  'theme:strength': 'strength|str',
  'theme:exhaust': 'exhaust',
  'theme:selfHarm': 'self damage|self harm|hp loss',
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
  'topic:zeroCost': 'zero cost|0 cost|claw|claws',
  'topic:colorless': 'colorless|colourless',
  'topic:ethereal': 'ethereal',
  'topic:draw': 'draw|card draw',

  wait:
    'wait|wait up|hold on|hang on|hold up|one sec|one second|one moment|a sec|sec|gimme a sec|give me a sec|give me a second|give me a moment|give me a minute|' +
    'hold it|hold your horses|stand by|standby|slow down|not yet|not so fast|gimme a second|gimme a minute|gimme a moment|one min|one minute|sit tight|hang tight|hold still|just a moment|just a second|just a minute|hold a sec|hold a second|hold up a bit|halt|hold off|' +
    'gimme a min|give me a min|gimme a bit|give me a bit|give me time|wait a bit|hold tight|chill|easy there|one tick|hold fire|hold your fire|1 sec|2 sec|two secs',
  'wait me':
    'wait for me|wait on me|after me|go last|go second|play last|play second|wait for my turn|wait your turn|wait until im done|' +
    'wait till im done|wait until i finish|wait until i end my turn|wait for me to finish|wait for me to play|wait for me to go|until im done|' +
    'let me think|i want to go first|i need to go first|id like to go first|hold your turn|hold your cards|wait for my go|wait for my signal|wait for my move|let me finish|let me start|let me play|let me take my turn|' +
    'let me go before you|let me play before you|i go before you|wait for my cards|wait for me first|wait until my turn is over|wait til im done',
  moment:
    'a second|a moment|a minute|a min|' +
    'for a second|for a moment|for a minute|for a sec|' +
    'a few seconds|a couple seconds|a second or two|min|mins|minutes|seconds|secs',
  'direction:goAhead':
    'go ahead|go on|go for it|your turn|your move|your go|youre up|im done|i am done|all yours|do it|proceed|go go|go go go|im ready|ready|youre good|youre good to go|good to go|you may proceed|take your turn|play away|im finished|all you|over to you|floor is yours|you can start|go when ready|whenever youre ready|when youre ready',
  'direction:pause': 'pause|stop playing|freeze|take a break|time out|timeout',
  'direction:resume': 'resume|unpause|carry on|keep going|keep playing',
  'direction:undo':
    'undo|undo that|scratch that|cancel that|forget that|forget it|ignore that|i take that back',
  anyhow:
    'do whatever|do whatever you want|do what you want|do as you like|do your thing|play normally|play as usual|play how you want|' +
    'play however you want|play however you like|back to normal|cancel all orders|clear orders|clear all orders|cancel orders|forget my orders|forget all orders|no more orders',
  'keep ing': 'start ing|try ing',
  revoke:
    'forget what i said|forget what i said about|ignore what i said|ignore what i said about|never mind what i said about|scratch what i said about|i changed my mind about|changed my mind about|changed my mind|i changed my mind|ignore my last message|ignore my last order|forget my last order|disregard that|disregard|take that back|cancel the order about',
  allowed:
    'is fine now|are fine|is ok now|are ok|is okay now|are okay|is allowed|are allowed|is fair game|are fair game',
  yours: 'your call|your choice|up to you',
  errand: 'to heal|and heal|to rest|to upgrade|to smith|to remove a card|to buy stuff',
  'sweep:left': 'left to right|from left to right|front to back',
  'sweep:right': 'right to left|from right to left|back to front',
  unknown: 'the rest',
  'to room:rest': 'to the rest|toward the rest|towards the rest',
  'stop buy': 'stop spending|quit spending|no spending|no more spending',
  'not buy': 'dont spend|dont spend anything',
  'you attack': 'just attack',
  'you defend': 'just block|just defend',
  'me is state': 'i need to heal|i need healing|i need hp',
  'take pick first': 'have first pick|have the first pick|have first dibs',
  'you pick first':
    'first pick is yours|take whichever relic you want|take any relic you want|take the relic you want|take whatever relic you want|pick your relic first',
  'use gold': 'spend it all|spend away|spend freely|go wild in the shop|treat yourself',
  'stop:halt': 'stop',

  one:
    'one|ones|guy|dude|enemy|monster|mob|thing|fella|side|boy|boi|one with|guy with|enemy with|one on|guy on|enemy on|one in|guy in|enemy in|one at|' +
    'enemies|critter|creature|bastard|jerk|sucker|whoever has|whoever is|whoevers|whichever is|whichever has|whichever one|whichever one is|whichever one has|one that has|one who has|one that is|one who is|one thats|one whos|guy that has|guy who has|guy thats|guy whos|guy who is',
  'which:left':
    'left|leftmost|left most|far left|front|the first|first one|first guy|first enemy|the 1st|number 1|number one|on the left|in front|in the front|' +
    'to the left|on the far left|left hand|on my left|at the front|at the left|nearest one|closest one',
  'which:right':
    'right|rightmost|right most|far right|back|rear|the last|last one|last guy|last enemy|on the right|in the back|at the back|' +
    'to the right|on the far right|right hand|on my right|in back|at the right|furthest|farthest',
  'which:middle': 'middle|mid|center|centre|central|in the middle|in the center',
  'which:second': 'second|2nd|number 2|number two|second from the left|second from left|2nd from the left',
  'which:third': 'third|3rd|number 3|number three',
  'which:fourth': 'fourth|4th|number 4|number four',
  'which:fifth': 'fifth|5th|number 5',
  'which:leastHp':
    'weakest|weaker|weak|lowest|low|low hp|lowest hp|least hp|less hp|lower hp|low health|lowest health|least health|almost dead|nearly dead|squishy|squishiest|' +
    'wounded|injured|dying|closest to death|closest to dying|thats almost dead|thats nearly dead|thats low|lowest on health|lowest on hp|low on health|low on hp|fewest hp|hurt one|most damaged|most hurt|half dead',
  'which:mostHp':
    'highest|highest hp|most hp|more hp|high hp|most health|highest health|healthiest|tankiest|tanky|toughest|' +
    'the most hp|the most health|the highest hp|the highest health|beefy|beefiest',
  'which:smallest': 'small|smaller|smallest|little|tiny',
  'which:biggest': 'big|bigger|biggest|large|larger|largest|fat|huge',
  'which:strongest': 'strongest|stronger|strong',
  'which:hardestHitting':
    'most dangerous|biggest threat|hardest hitter|hardest hitting|biggest hitter|heavy hitter|one hitting hardest|one hitting the hardest|' +
    'one that hits hardest|one that hits the hardest|whoever hits hardest|whoever hits the hardest|one doing the most damage|one dealing the most damage|one with the biggest attack|' +
    'most damage|highest damage|highest attack|thats hitting hardest|dangerous|scary|scariest',
  'which:attacking': `attacker|${intending('attack', 'attacking')}|${intending('hit', 'hitting')}`,
  'which:defending': `${intending('block', 'blocking')}|${intending('defend', 'defending')}`,
  'which:buffing': `buffer|${intending('buff', 'buffing')}`,
  'which:sleeping': `sleeper|thats asleep|${intending('sleep', 'sleeping')}`,
  'which:vulnerable':
    'vulnerable one|vulnerable guy|vulnerable enemy|one thats vulnerable|one with vulnerable|vuln one',
  'which:leader': 'boss|leader|summoner',
  'which:minion': 'minion|minions|adds',
  hp: 'hp|health|hp left|health left|hit points',
  dealing:
    'one hitting for|one attacking for|one doing|one dealing|guy hitting for|one that hits for|thats hitting for|thats attacking for|thats doing|thats about to hit for|' +
    'guy doing|guy dealing|enemy doing|guy attacking for|thats dealing|whoever is attacking for|whoevers attacking for|whoever is hitting for|whoevers hitting for|whoever is doing|one that is attacking for|one that is hitting for|one about to hit for',
};
