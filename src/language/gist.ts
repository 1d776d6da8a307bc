// A remark that meets none of a person's topics may still be one of the things that people always say.

import type { SceneChoice } from "../engine/content.ts";
import { tagsOn } from "../engine/tags.ts";
import { verbCalled } from "../grammar/verbs.ts";
import { isSmallWord } from "../grammar/words.ts";
import { describe } from "../systems/things/menus.ts";
import { reactionTo } from "../systems/things/reactions.ts";
import { ANYWHERE } from "../systems/things/scope.ts";
import { type Deed, isPresent } from "../systems/things/state.ts";
import type { Namer } from "./naming.ts";

/** Whoever is spoken to, with or without a form of "be". Remarks are matched without their apostrophes. */
const YOU = "(?:you|he|she|it|they)";
const YOU_ARE = `(?:(?:are|is) ${YOU}|${YOU}(?:re|s| are| is))`;
const WELL = "(?:ok|okay|all right|alright|well|fine|unwell|ill|hurt|in pain)";

/** What is said, and the topics that would answer it, the nearest first. */
const GISTS: readonly (readonly [said: string, topics: string])[] = [
  [
    `what (?:do |does )?${YOU} (?:wants?|needs?)|what ${YOU_ARE} (?:after|waiting for)|who ${YOU_ARE} waiting for`,
    "want, need, waiting, help",
  ],
  [
    "(?:can|could|may|shall) i (?:help|do)|i (?:can|could) (?:help|do)|(?:let me|ill|i will|here to) help|needs? (?:a hand|any help|anything)",
    "help, want, need",
  ],
  [
    "what (?:should|do|must) (?:i|we) do|what i (?:should|must) do|any (?:ideas|tips|suggestions)",
    "advice, should, help, want",
  ],
  [
    `${YOU_ARE} (?:feeling |doing |quite )?${WELL}\\b(?! \\w)|how ${YOU_ARE}(?: feeling| doing| keeping| coping|$)|how (?:do |does )?${YOU} feels?`,
    "how are you, all right, okay, ok, feel, health, hurt, tired",
  ],
  [
    `whats (?:wrong|the matter|the trouble|the problem|going on|happening)|what is (?:wrong|the matter|going on|happening)`,
    "wrong, matter, trouble, happened, want",
  ],
  [
    `${YOU} (?:dont |doesnt )?(?:seems?|looks?|sounds?) (?:\\w+ )?(?:happy|sad|upset|worried|miserable|unhappy)|sorry for (?:you|your|him|her)|poor (?:you|thing)|thats (?:so )?(?:sad|awful|terrible)`,
    "sad, happy, feel, sorry, how are you",
  ],
  [
    "(?:ill|i will) (?:protect|look after|keep \\w+ safe)|i wont let|dont (?:worry|be (?:afraid|scared|frightened))|(?:youre|you are|hes|shes) safe|(?:itll|it will) be (?:ok|okay|fine|all right|alright)",
    "safe, protect, afraid, scared, frightened",
  ],
  [
    `(?:who|what) ${YOU_ARE}$|(?:your|his|her|its) name$|about (?:yourself|himself|herself|itself)$`,
    "name, who, himself, herself, itself",
  ],
  [`what ${YOU_ARE} (?:doing|up to)|why ${YOU_ARE} here|what (?:do you|he|she) (?:do|does)$`, "doing, job, work, why"],
  [`where ${YOU_ARE} from|where (?:do |does )?${YOU} (?:lives?|comes? from)`, "home, live, family"],
  ["how much (?:is|does|for|do)|what (?:does it|it) costs?", "price, cost, fee, pay"],
  ["how (?:do|can) i (?:get out|leave)|way out", "leave, out, exit"],
];
const PATTERNS = GISTS.map(([said, topics]) => [new RegExp(`\\b(?:${said})\\b`), topics.split(", ")] as const);

const ASKS_WHAT = /^(?:what|which)(?:'?s)?\b(?! (?:if|about|happens|would|will)\b)/;
const ASKS_OF_FACT =
  /^(?:(?:what|which|who|where)(?:'?s)?\b(?! (?:if|about|happens|would|will)\b)|(?:why )?(?:is|are)\b|how (?:big|far|deep|high|old|many|heavy|tall|wide)\b)/;
const ASKS_OF_SOMEBODY =
  /^who(?:'s| is| are) |^who .+ (?:is|are)$|^what(?:'s| is| are) .+ (?:doing|holding|wearing|carrying|like)$/;
/** Only the hearer can say what they think or did. */
const PERSONAL = /\b(?:you|your|he|she|i|we)\b/;

/** The hearer's nearest topic. As it is only near, it is never one with anything at stake. */
export function byGist({ turn: { content }, scope }: Namer, deed: Deed): SceneChoice | undefined {
  if (!deed.topic?.length || !isPresent(deed.target) || deed.isNegated) return undefined;
  const said = deed.topic.join(" ").replaceAll("'", "");
  const topics = PATTERNS.find(([pattern]) => pattern.test(said))?.[1];
  if (!topics) return undefined;
  const free = scope.reactions.filter(
    ({ tags }) =>
      !tags.solves &&
      !tags.suited &&
      tagsOn(content.rulebook, tags).every(({ tag }) => !tag.pay && !tag.decides && !tag.forbids),
  );
  for (const topic of topics) {
    const asked = { ...deed, verb: verbCalled("ask"), topic: topic.split(" ") };
    const reaction = reactionTo(content, scope, asked, "exact", free);
    if (reaction) return { ...reaction, deed };
  }
  return undefined;
}

/** A question of fact about something here is answered by a look at it, if nobody has a topic for it. */
export function byLooking(namer: Namer, { verb, target, topic = [], isToAnyone }: Deed): SceneChoice | undefined {
  const said = topic.join(" ");
  if (verb.action !== "ask") return undefined;
  const isOfFact = (isToAnyone ? ASKS_OF_FACT : ASKS_WHAT).test(said) && !PERSONAL.test(said);
  if (target && !isOfFact) return undefined;
  const named = topic
    .flatMap((word, at) => (isSmallWord(word) ? [] : (namer.byName(topic.slice(Math.max(0, at - 2), at + 1)) ?? [])))
    .find(
      (each) =>
        isPresent(each) &&
        each.description &&
        each.description.lender !== ANYWHERE.id &&
        (!target || !each.isPerson || (isToAnyone && ASKS_OF_SOMEBODY.test(said))),
    );
  return named && describe({ verb: verbCalled("examine"), target: named });
}
