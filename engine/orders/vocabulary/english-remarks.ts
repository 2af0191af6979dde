import type { Lexicon } from './lexicon';

/** The words of what is said around an order: small talk, reasons, doubts and second thoughts. */
export const englishRemarks: Lexicon = {
  // These hold back any order in the line.
  hedge: `maybe|perhaps|possibly|(not|not so|not too) sure|unsure|idk|dunno|(dont|do not) know|no (idea|clue)|wonder|wondering|or something
    said|says|say|saying|told|tells|quote|thought|yelled|yelling|typed|wrote|suggested|suggests|recommends|supposedly|apparently
    kidding|joking|jk|joke|sike|psych|yeah right|as if|sarcasm|sarcastic|trolling|pretend|hypothetically|in theory|normally|usually
    (thats|is) all you|easier said|famous last words|in your dreams|you wish|note to self|talking to|opposite day|for example|example`,
  // These take back an order that came before them.
  regret: `nope|nah|naw|no no|(wait|actually|oh|hm|hmm|uh|um|well) no|no wait|wait actually|actually wait|or not|oops|whoops|woops
    my (bad|mistake|fault)|on second (thought|thoughts)|change of (plan|plans)|correction|or rather|strike that|belay that`,
  'regret please': '(sorry |)i (mean|meant)|make that',
  fault: `wrong|mistake|typo|misclick|misclicked|mistyped|misspoke|misread|miscounted|lied|lying|meant|mean|idea|advice|serious|regret|retract|rethink|withdraw
    (bad|terrible|awful|horrible|dumb|stupid|great|brilliant|worst) (call|plan|move|play)|nonsense|genius|reconsider|suicide|disagree
    (wont|doesnt|didnt|wouldnt) work|(it|that) doesnt matter|too late|pointless|useless|impossible|overrated|trap|whatever $`,
  actually: 'actually',
  chat: `thanks|thank you|thanks (a lot|so much)|thx|ty|tysm|tyvm|cheers|much appreciated|appreciate it|sorry|sry|excuse me|pardon
    ouch|oof|ow|ugh|argh|wow|whoa|woah|phew|yikes|yay|woo|uh oh|ah well|dang|crap|shit|fuck|god|jesus|holy (crap|shit|moly|cow)|rip
    gg|wp|gj|gl|glhf|well (done|played)|(good|nice|great) (job|work|point|luck)|hello|morning|no (worries|problem|pressure|offense $)|np
    listen|listen up|look|heads up|watch out|look out|be careful|trust me|believe me|(im|i am) serious|i mean it|you know what|tell you what
    (youre|you are) right|sure|agreed|true|fair|fair enough|exactly|of course|obv|done|(im|i am) back|all good|lets see|heres the plan
    dont (die|panic|worry|risk it|be greedy|get greedy|be a hero|be reckless|get yourself killed|be shy|mess up|mess around|overthink it|overthink|hesitate|be silly|be stupid|get cute|get fancy|waste time $|argue|ask)|relax|take it easy|calm down|switch $|change (target|targets) $
    lets not (mess around|risk it|die|get greedy|take chances|take risks|waste time)|(no|dont take any|dont take) (chances|risks)
    dont (split|spread) (damage|it|out|attacks)|(you|we) got this|lets do (this|it)|same (as before|plan|thing)|as (usual|always)|reminder|remember
    no (excuses|exceptions|question|doubt|questions|heroics)|better safe than sorry|(safety|first things) first|one (at a time|by one)|easy|ez|gogo`,
  praise: `nice|good|great|awesome|sweet|cool|lovely|perfect|excellent|amazing|beautiful|sick|clutch|bad|what a|love|hate
    (thanks|thank you|sorry) (for|about)|lots of|(block|attack|defend|hit|play) well`,
  is: `is|are|am|isnt|arent|aint|does|doesnt|will|wont|can|cant|cannot|could|couldnt|would|wouldnt|might|theres|there (is|are)|heres
    looks|seems|feels|sounds|means|comes|goes|gets|keeps|needs|wants|sucks|rocks|scares|worries
    coming|coming up|incoming|inc|ahead|on the way`,
  'is state': 'hurts|deals|dies|scales|costs|hits|blocks',
  was: `was|wasnt|werent|did|didnt|had|been|went|took|drew|came|made|saw|forgot|lost|won|died|missed|ran|shouldve|couldve|wouldve
    earlier|yesterday|last (turn|round|time|fight|run|game)`,
  got: 'got|has|have|havent|hasnt|(dont|do not) have',
  'got no': '(out of|short on|low on)',
  later: 'later|later on|eventually|(some |an)other time|in a bit',
  'later:named': 'next (turn|round|fight|time|floor|act|run)|tomorrow|soon',
  state: `dead|die|death|alive and well|hurt|pain|painful|deadly|lethal|brutal|threat|problem|trouble|danger|menace|nuisance|risky|risk|worst|worse
    harmless|safe|fine|careful|covered|healthy|cheap|free|expensive|rare|valuable|important|useful|close|tough|rough|crazy|insane|massive|high
    toast|cooked|screwed|doomed|stuck|broke|empty|exposed|open|stunned|asleep|killable|in range|one shot|one (left|away)
    busy|lag|lagging|slow|tired|scared|worried|nervous|new|almost|nearly|barely|halfway|no big deal|not ready|not done`,
  noun: `turn|turns|round|energy|mana|hand|combo|setup|plan|game|run|thorns|buff|buffs|artifact|scaling|math|options|time|chance|range|hallway fight
    phone|door|doorbell|bathroom|toilet|bio|coffee|tea|water|food|dinner|snack|cat|dog|kid|baby|mom|call|internet|mouse|the rest|rest of them`,
  talk: `of|from|than|as|about|up|like|other|each|every|such|same|two|three|half|few|many|enough for|nothing|none|something|someone|myself|his|their|way more than
    give|set|set up|heal|win|lose|afford|matter|know|help out|happen|cost|prevent|reduce|lower|grow|ramp|scale|stall|answer|try|return`,
};
