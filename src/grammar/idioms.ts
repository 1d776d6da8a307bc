// Turns of phrase whose words, taken one at a time, would mean something else.

const SOMEONE = "(him|her|them|(?:the |mrs? |miss |dr )?[\\w-]+(?: (?!an?\\b|my\\b|some\\b)[\\w-]+)?)";

/** What one can give a thing, and be only doing it: "give the wheel a spin". */
const DONE_TO =
  "spin|push|shove|pull|tug|yank|kick|poke|prod|shake|rub|wipe|polish|stir|sniff|lick|squeeze|pat|hug|kiss|cuddle|tap|twist|turn|nudge|knock|scratch|stroke|wash|slap|tickle";

const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/^(?:wait|sorry|hey|oh|ah|well|look|listen|hang on|hold on|excuse me|but|hello|hi)[,!.] (?=.+\?$)/, ""],
  [
    /^(?:o+h+|a+h+|a+w+|e+w+|wow|yay|hey|hi|hello|excuse me)(?: (?:mister|sir|lady|miss|there))?[,!.]* (?=(?:who|what|where|when|why|how|can|could|may|is|are|do|does|did|i)\b.* )/,
    "",
  ],
  [/^(?:hold on|hang on|hold it|(?:wait|hold on|hang on) a (?:minute|moment|second|sec|bit))$/, "wait"],
  [
    /^(?:tell|teach) me (?:more |all |something )?(?:about )?(?=(?:the|your|what|who|where|why|how)\b)|^tell me (?:more |all )?about /,
    "ask about ",
  ],
  [
    /^(?:take|have|get|cast|steal|sneak) (?:an?|another|my) (?:\w+,? ){0,2}?(?:look|glance|peek|eyes?)(?: (?:over|on|upon)\b)?(?= |$)/,
    "look",
  ],
  [/^(?:look|glance|peek) (?:back )?over my shoulder(?= at )/, "look"],
  [/^(?:look|glance|peek) (?:back )?over my shoulder$/, "look behind me"],
  [/^(?:what )?(?:does|do) ((?:the|his|her) .+|it) (smell|taste)(?: (?:of|like)\b.*)?\??$/, "$2 $1"],
  [/^(get|climb|hop|crawl) back (?=(?:in|into|on|onto|under) )/, "$1 "],
  [
    /^(go|walk|run|head|march|look|jump) (?:straight|right) (?=(?:out|in|into|up|down|through|to|at|over|past) )/,
    "$1 ",
  ],
  [/^(?!go |look |walk |turn |run )(\S+ .+) (?:the other|this|that) way$/, "$1"],
  [new RegExp(`^give (?!me )(.+) an? (?:(?:little|good|quick|gentle|big|hard|sharp) )?(${DONE_TO})$`), "$2 $1"],
  [/^(?:leave|prop|yank|pull|throw|fling|tug|swing|push) (.+?) (?:wide )?(?:open|ajar)$/, "open $1"],
  [/^(?:lift|take|pull|get) (?:off )?the lid (?:off|from|of) (?:of )?/, "open "],
  [/^(?:lift|take off|remove) the lid$|^(?:lift|take) the lid off$/, "open the lid"],
  [/^put the lid (?:back )?on$/, "close the lid"],
  [/^(?:pull|draw) (.+) over (him|her|them)$/, "cover $2 with $1"],
  [/^(?:put|press|lay) (?:my|an) ear (?:to|against|on) /, "listen to "],
  [/^(?:put|stick) my fingers in my ears$/, "cover my ears"],
  [/^shake his hand$/, "shake hands with him"],
  [/^shake (?:(her)|(.+)'s) hand$/, "shake hands with $1$2"],
  [/^hold out (.+) (?:for|to) (it|him|her|them|the \w+)(?: to \w+)?$/, "offer $1 to $2"],
  [/^skim (.+) (?:across|over|on) /, "throw $1 at "],
  [/^(?:call|shout|yell) (?:up|down|through|across) the \w+,? (?=(?!to |for |at )\S+ \S)/, "say "],
  [/^(?:call|shout|yell)(?: out| up| down| over| across)? (?:to|after) (?=(?:\S+ ){3}\S)/, "tell "],
  [/^look (?=the |an? |his |her )/, "look at "],
  [/^(look at|examine|x) where (.+) (?!was|is|has)\w+s$/, "$1 $2"],
  [/^(?:make|find|pick|push) my way (?:over |back |across )?/, "go "],
  [/^(?:take a )?step back(?:wards?)?$/, "recoil"],
  [/^turn (?:to|towards?|to face) (?=the |him|her|them)/, "look at "],
  [/^run (?:my|a) (?:hand|finger|thumb)s? (?:along|over|across|down|through) /, "touch "],
  [/^(?:tip|doff|raise|touch) my (?:hat|cap)\b/, "bow"],
  [
    /^(?:go|come) (?=(?:stand|sit|lie|look|see|get|fetch|find|ask|tell|talk|say|help|hide|check|play|take|open) \S)/,
    "",
  ],
  [/^do (?:an?|some) (?:\w+ ){0,2}?(dance|jig|twirl|bow|curtsey|jump|hop)\b.*/, "$1"],
  [/^let (him|her|them|the \w+) have (.+)/, "give $2 to $1"],
  [/^(?:put|slip|stick|stuff) (.+) in(?:to)? my (?:pocket|bag)s?$/, "take $1"],
  [/^(?:rub|wipe|scrub) .+ off (?:of )?(?=the |his |her )/, "erase "],
  [/^(?:i )?(?:don'?t|do not|won'?t) [^,]+, (?:so )?(?=i'?(?:ll| will|d) )/, ""],
  [/,? (?:sir|madam|ma'?am|mate|dear|friend)$/, ""],
  [/^pour (?:me|myself) /, "drink "],
  [/^(?:get|fetch|grab|help) myself (?:to )?/, "take "],
  [/^(buy|order) (?:me|myself) /, "$1 "],
  [/^order (?=(?:an?|some|another|one|two) |(?:the )?[\w-]+(?: [\w-]+)?$)(?!.* to )/, "buy "],
  [/^(?:raise|put up|stick up|hold up) (?:my |a |your )?(?:hand|arm|finger)s?$|^put (?:my|a) hand up$/, "signal"],
  [new RegExp(`^(?:offer|lend|give) ${SOMEONE} (?:my|an?) (?:arm|hand)$`), "help $1"],
  [/^(?:take|hold|squeeze) (?:(her|his|their)|(.+)'s) (?:hand|arm)$/, "comfort $1$2"],
  [/^comfort (his|their)$/, "comfort him"],
  [new RegExp(`^keep ${SOMEONE} company\\b.*`), "sit with $1"],
  [/^(?:tap|pat|poke|touch) (.+) on the (?:shoulder|back|arm)$/, "touch $1"],
  [/^(?:get|fetch|bring|find|pour|make) (him|her|them) ((?:an?|some) .+)/, "give $2 to $1"],
  [/^help (him|her|them) (?:to )?(?:sit|stand|get|lie|up|down)\b.*/, "help $1"],
  [/^(?:hold|hang|cling) (?:on to|onto|on) (?=\S)/, "hold "],
  [
    /^(?:dip|stick|put|trail|dangle) (?:my|an?|one) (?:hand|hands|finger|fingers|toe|toes|foot|feet|arm|head|face) (?:in|into|under|through) /,
    "touch ",
  ],
  [/^(?:yank|pull|throw|fling|tug|swing|push) open /, "open "],
  [/^(?:put|set|lay) out (?=(?:an?|two|three|some) )/, "put "],
  [/^put (.+) back on$/, "put $1"],
  [
    /^(look at|examine|x|see|watch) (?:what|whatever|who|whoever)(?:'?s| is)? \w+ing (?:in|on|at|under|behind|by) /,
    "$1 ",
  ],
  [/\b(?:whatever|whoever) (?:that|it) (?:was|is)$/, "it"],
  [/^knock (?!on |at )(.+) (?:off|over|down)\b.*/, "push $1"],
  [/^count (?:up |down )?to \w+$/, "count"],
  [/^un(?:plait|braid|twist|tangle|peg|hook|lace|pin|pick|wind|ravel)\b/, "untie"],
  [/^(?:split|share) (.+) with (.+)/, "give $1 to $2"],
  [/^(?!(?:look|x|examine|search|check|peek|glance) behind)(\S+ .*\w) (?:behind|beside|in front of|next to) me$/, "$1"],
  [/\ba (?:bit|piece|little|spot) of (?=\w)/, "some "],
  [/^(look at|examine|read|x) (?:what|whatever)(?:'?s| is) \w+ (?:in|on) /, "$1 "],
  [/^(?:have|take) a (?:little |quick )?(lie|sit)[ -]down\b/, "$1"],
  [/^(?:offer to|try (?=\w+ing ))\s*/, ""],
  [/^hold (.+) (?:shut|closed)$/, "close $1"],
  [/^(hold .+) (?:steady|still)$/, "$1"],
  [/^hide (?!from |my ?self )(.+) from .+/, "cover $1"],
  [/^(?:yell|shout|call) (?:hello|hi|hey|oi) (?:at|to) /, "shout at "],
  [/^tip (?!over )(.+ (?:over|into|onto|on|down) .+)/, "pour $1"],
  [/^(?:squeeze|squash|budge|plonk|flop)(?: myself| up| down)? (?:onto|on|in beside|next to) /, "sit on "],
  [/^(?:shout|yell|call out|scream|cry) (?=(?!at |for |to |out )\S+ \S+ \S)/, "say "],
  [/^write .+ (?:on|in|over|across) (?=(?:the|a|his|her|my) )/, "write on "],
];

export function plainlyPut(line: string): string {
  const bare = line.replace(/[.!]+$/, "");
  const put = IDIOMS.reduce((text, [idiom, meaning]) => text.replace(idiom, meaning), bare);
  return put === bare ? line : put;
}
