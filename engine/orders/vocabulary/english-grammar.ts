import type { Lexicon } from './lexicon';

const SPAN = '(turn|round|fight|battle|combat|floor|act|run)';
const WOULD = '(can|could|would|will)';
const IT_WOULD = '(it would|itd|it will|itll|it might|it may|would|might)';
const SUBJECT = '(i|ill|im|we|were|you|youll|youre|it|its|itll|he|hes|hell|she|they|theyll|theyre)';

/** Words as they are typed in a hurry, and as the lexicons have them. */
export const SHORTHAND = new Map(
  Object.entries({
    you: 'u ya yu yuo',
    your: 'ur yr yer',
    youre: 'ure',
    the: 'teh da hte th tha',
    wait: 'w8',
    dont: 'dnt dun donot dotn odnt dony',
    that: 'dat taht',
    this: 'dis tihs',
    are: 'r',
    with: 'w wit',
    before: 'b4',
    can: 'cn',
    could: 'cud',
    should: 'shud shld',
    just: 'jus js jst',
    for: 'fo fer',
    and: 'n nd adn',
    them: 'em dem',
    about: 'abt bout',
    everything: 'errything',
    something: 'smth sth',
    please: 'pls plz plse plox pl0x plis',
    because: 'cause cuz coz cos bc bcs bcuz',
    until: 'till til untill',
    second: 'sec',
    seconds: 'secs',
    minute: 'min',
    minutes: 'mins',
    damage: 'dmg',
    attack: 'atk att',
    block: 'blk',
    defense: 'defence',
    offense: 'offence',
    though: 'tho',
    little: 'lil',
    probably: 'prob probs prolly',
    really: 'rly',
    'give me': 'gimme',
    'let me': 'lemme',
  }).flatMap(([word, typed]) => typed.split(' ').map((short) => [short, word] as const)),
);

/** The words that make a clause a request, a question or a statement, and join clauses. */
export const englishGrammar: Lexicon = {
  '': `the|a|an|our|some|those|these|just|only|also|again|too please|as well|together|instead|more|extra|even|either
    today|here|there|(over|right) (here|there)|still|always|already|own|yourself|though|anyway|anyways|regardless
    (for |on |in |during |)(this|the current) ${SPAN}|this (time|once|one time)|for (now|once|the moment|the time being)
    for (a|one|two|#|a couple|a couple of|a few|the next few|the next couple|the next two) (turn|turns|round|rounds)
    for (a bit|a while|a change|starters|good measure|safety)|(for |)the rest of (the|this) ${SPAN}|(every|each) ${SPAN}
    from (now|here) (on|on out)|from here|going forward|at this point|at some point|ahead of time|the whole ${SPAN}
    (with|for) (me|us)|without me|for this|in this|for the team|off (my|our) back
    early|early on|once and for all|quick|quickly|fast|real quick|straight|straight away|directly|hard|harder|heavy|heavily|properly|completely|totally
    really|definitely|def gotta|seriously|simply|honestly|absolutely|literally|basically|obviously|clearly|ideally|preferably
    mostly|mainly|probably|kinda|for (real|sure)|at least|at all costs|no matter what|whatever (you do|happens|it takes)
    (a|a little|a tiny) bit (of|more|)|a little|a tad|a couple (of|)|a (bunch|ton) (of|)|plenty of|(much|way) more|just in case
    as (much|many|hard|fast|soon|quickly|best) as (possible|you can|we can)|as (much|many)|as (you|we) can|as possible
    (if|when|where|while|wherever|whenever) (possible|you can|we can|you could|you get a chance)|if (you would|youre able)
    if you (dont mind|wouldnt mind|please|have one|have any|got one|got any|have it|have them|have to choose|ask me)|if thats (ok|okay|alright|cool)
    if i (were|was) you|i (think|guess|reckon|suppose|feel like|believe|figure)|methinks|(like|as) i said|id say|i say
    (dont forget|remember|make sure|be sure|try|do your best|try your best|prepare|get ready) to|make sure (that|)|try and|see if you can
    (go ahead|go on) and|do (me|us) a (favor|favour|solid) (and|)|be a (pal|dear|friend|hero|champ) and|for the last time
    the incoming|incoming damage first|my cards|(two|three|#|a few|a couple) times|twice|handy|whenever $|anytime|without (asking|asking me|my say so|permission)|or two|you know
    ok|okay|okie|oki|k|kk|alright|alrighty|all right|aight|ight|well|welp|hey|hi|yo|oi|oh|ah|um|uh|uhh|er|hm|hmm|yeah|yea|yes|yep|yup
    (ok|okay|k|alright|right|well) (then|so)|btw|by the way|fyi|tbh|ngl|imo|imho|fr|ong|no cap|lowkey|highkey|deadass
    (my |)(bro|bruh|brother|bud|buddy|mate|man|friend|partner|pal|dear|teammate|homie)|my (guy|dude)|bot|robot|ai|guys|team|fam
    sir|good sir|chief|champ|bestie|amigo|comrade|ironclad|silent|defect|regent|necrobinder
    lol|lmao|lmfao|rofl|ha|haha|hahaha|hehe|xd|omg|ffs|smh|jeez|geez|gosh|come on|cmon|hurry|hurry up
    for (gods|goodness|heavens|fucks) sake|for the love of (god|all that is holy)|oh my god|dammit|damn it
    damn|damned|darn|goddamn|fucking|freaking|frickin|bloody|stupid|annoying|pesky|ugly|dumb|nasty|silly|mr|mister|precious|poor|old
    the (hell|heck|crap|shit|fuck) (out of|outta|)`,
  // With no verb before it, this describes and asks for nothing: "very defensive".
  degree:
    'too|very|much|super|quite|pretty|rather|a lot (of|)|lots|way too|as hell|af|all the time|constantly',
  now: 'now|right (now|away)|asap|rn|immediately|at once|stat|pronto',
  please: `please|pleas|pretty please|kindly|por favor|i beg you|im begging (you|)|i told you to|i said
    (my|the|our|new) plan is (to|)|new (plan|target)`,
  ask: `${WOULD} (you|we) (maybe|perhaps|possibly|)|(maybe|perhaps) (you|we) (can|could)|(would|do) you mind|(you |)mind
    why dont (you|we)|(how|what) about (you|we|)|hows about|why not|what if you|(do |)you (wanna|want to)|wanna|care to
    would you (like|care|be able|be willing|be so kind as|be kind enough) to|any (chance|way) (you|we) (can|could)|any chance of (you|)
    (do you |you |)think you (can|could)|(can|could|may) i (ask|get|trouble) you to|(may|might) i suggest (you|we|)
    is it possible (for you |)to|i was (wondering if|hoping) you (could|would)|(ok|okay|k|yeah|yes|alright|please|deal|cool) ?
    (sound good|sounds good|got it|understood|shall we) ?|shall we $|wont you please`,
  'ask let me': '(can|may|could) i|(do you |)mind if i',
  'please use': 'dont forget your',
  'not ask': '(can|could) (you|we) (please |maybe |)not',
  you: 'you|you guys',
  'you is state': 'i (need|want) you alive|you (hit|swing) hard|you (do|deal) (more|good|big|so much) damage',
  'you must': `(i |)(want|need) you (to|)|(id|i would) (like|love|prefer) (you to|it if you|if you|for you to)|id (rather|prefer) you
    (im |)gonna need you to|ill need you to|i (suggest|recommend|propose|advise) (you|that you|)|your job is (to|)|youd better
    (youre|were|youll|we will) (gonna |going to |)(die|dead|lose) (if you dont|if we dont|unless you|unless we)
    help (me|us|) (to|)|${IT_WOULD} be (great|good|nice|best|better|awesome|helpful|cool|wise|smart) (if you|if you could|if we|to|for you to)
    (id|i would) appreciate (it |)if you (could|would|)|${IT_WOULD} help (to|if you|if you could)|it wouldnt hurt to|all you (need|have) to do is`,
  'you must take': 'make sure (you|to) (have|get) (enough|)',
  // "I'd block" is advice, unless the player goes on about themselves.
  advice: 'id|i would',
  we: 'we|lets|let us|us|both|(we|lets) (both|all)|(both|all) of us|i want us to|wed (better|best)|i vote we|(id|i would) rather we',
  me: 'i|me|ill|i will|imma|ima|(im|i am) (gonna|going to)|ive|my turn to',
  'let me': 'let me|allow me to',
  'me must': '(i|id) (wanna|like to)|i would like to',
  must: `should|must|(need|needs|have|has|got|ought|want) to|gotta|(had |)better|(its |it is |)(best|better|time) to
    (might|may) (want to|wanna|as well)|(its |it is |)time for|(nows|now is|this is) (the|a good) (time|turn|moment) (to|for)
    (now would be a |)good time (to|for)|(the |)best (move|play|bet|option) is (to|)|the (move|play) is (to|)`,
  may: `may|feel free to|(youre|you are|) (free|allowed|welcome) to|its (ok|okay|fine) to|freely|no harm in
    dont (hesitate|be afraid|be scared) to|no reason not to`,
  'you may': 'you (can|could)',
  'we may': 'we (can|could)',
  want: `want|need|i (want|need|prefer)|id like|(i |we |)could use|prefer|find|(look|search) for|hunt|keep an eye out for`,
  not: `dont|do not|not|never|shouldnt|mustnt|(lets|rather|must|should|best|better) not|not to|no point (in|)|no sense (in|)
    i (dont|do not) want (you to|us to|)|i dont think (we|you) should|id rather (not|you didnt|you not|we didnt)
    (id|i would) prefer (it |)(if |)you (didnt|not)|dont (you dare|wanna|even think about|think about|go and)|i (wouldnt|would not)
    hold off (on|from)|refrain from|resist (the urge to|)|(try|be careful) not to|make sure you dont|we dont want (to|)|(its |it is |)not worth|(its |)a waste to
    under no circumstances|thou shalt not|(its |)(bad idea|pointless|too early) to`,
  'me not': 'i (dont|do not) (want to|wanna)',
  'break not': 'instead of|rather than|over|and not',
  no: 'no',
  stop: `quit|cease|no (more|longer)|enough (with|of|)|(theres |there is |)no (need|reason) (to|for)|(dont|do not) (need|have) to|cancel
    (dont|do not) need|neednt|dont (even |)bother|dont worry about|dont waste (time|energy)|less|(ease|lay|let) up on|ease off|cut (out|back on)|i dont need you to
    i dont think (we|you) need (to|)`,
  forget: 'forget|forget about|never mind|nevermind|nvm|screw|to hell with',
  anymore: 'anymore|any more|yet|just yet|at all|ever|so much|too much',
  needless: `(isnt|is not|arent|are not|not|wont be) (needed|necessary|required|worth it)
    (is|are) (unnecessary|pointless|a waste)|wont help`,
  advised: `(would|might|will) be (great|good|nice|best|better|wise|smart|a good idea|ideal|appreciated)|would help|should do (it|the trick)|will do
    (is|seems|sounds) (best|better|wise|smart|the play|the move|the way|a good idea|key|more important|the way to go)`,
  and: 'and|plus|&',
  or: 'or|nor',
  then: 'then|and then|next|after that|afterwards|followed by|>|->|→',
  'break actually': 'but|however|although',
  'break so': 'so|so that|therefore|thus|which means',
  'break you': 'and you|while you',
  'break me': 'and (ill|i will|i)|while i',
  'break me is': '(and|while) (im|i am)',
  because: `because|since|otherwise|or else|seeing as|given that|that way|in order to|lest|as (it|its|he|hes|they|im|i am)
    (or|before) ${SUBJECT}|while (it|he|its|hes|theyre|they|she)|in case ${SUBJECT}
    to (save yourself|survive|be safe|stay alive|stay safe|win)|and (were|we are|youre) (good|fine|golden|set|safe)|and we win|(and |)then we (can|win|will|are)`,
  if: `if|unless|when|whenever|once|after|while|as (soon|long) as|so long as|in case|only if|depending|depends
    provided|providing|assuming|supposing|suppose|imagine|whether|except (if|when)`,
  until: 'until',
  without: 'without (using|any|using any|)',
  before: 'before',
  question: `what|whats|how|hows|where|wheres|why|how come|(should|shall) (i|we)|(do|did) (you|we|i)|are (you|we)|am i
    is (it|that|there|this|he)|does (it|he|that)|have you|(can|could|do) (you|we) even|any idea|thoughts|wdyt|wtf`,
  // A question, unless it follows an enemy: "the one who is attacking".
  who: 'who|which',
  'who is': 'whos',
  it: 'it',
  'it:he': 'him|her|he|she',
  'it:them': 'them|they',
  'it is': 'its|itll',
  'it:he is': 'hes|shes|hell',
  'it:them is': 'theyre|theyll',
  that: 'that|this',
  'that is': 'thats|thatll|thatd',
  'me is': 'im|i am',
  'we is': 'were|weve|we will',
  'you is': `youre|youve|youll|you (always|never|keep|only ever|still)|your (gonna|going to|about to|low|almost|dying|at)`,
  'we is want': 'well need',
  'you was': `you (just|already|finally) (hit|beat|put|got)|(nice|wow|lol|thanks|haha|omg|oh|ouch|good|great) (,|!|) you (hit|beat|put)`,
  your: 'your',
  mine: 'mine|my',
  // These make a gerund of the verb that follows.
  ing: 'about to|gonna|going to|(trying|planning|intending|preparing) to',
  'is ing': '(wants|intends|plans) to',
  'keep ing':
    '(start|try|more|consider|dont stop|never stop|dont quit|get to|go back to|stick to|switch to|commit to) ing',
};

/** What a word may also mean, tried when the line makes no sense otherwise. */
export const englishSecondSenses: Lexicon = {
  '': 'dude|both|like|then|up|all|out|that|this|try|do|everyone|enemies',
  hit: 'pop|drop|burn|fire|face|push|nail|do',
  defend: 'cover|safe|careful',
  is: 'ing',
  use: 'play',
  to: 'on|2',
  on: '4',
  'use potion': 'drink',
};
