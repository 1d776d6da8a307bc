// Whether a remark is about a topic. One word in common is not enough, if the remark is mostly about something else.

import { eachOnce } from "../../engine/memo.ts";
import { ANYTHING, type Slot } from "../../grammar/patterns.ts";
import { plainForms } from "../../grammar/verbs.ts";
import { hasRun, isPronoun, isSmallWord, keyWords, stemOf } from "../../grammar/words.ts";
import type { Deed, Referent } from "./state.ts";

/** These turn up in talk of any subject. */
const COMMON = new Set(
  `go going gone went come came get got make made take took give put keep let say said tell told ask call called know knew
  think thought mean want need like look see saw seen try use feel find happen happened seem doing done thing anything
  something nothing everything anyone anybody someone somebody way time day bit lot kind sort good bad big little small
  old new long last next right wrong much many other else back away ever never still even only too also well enough
  always maybe ok okay yes oh sure quite whether because while though until unless dont doesnt didnt cant wont isnt arent
  wasnt wouldnt couldnt havent youve youd youll might must mine yours hers`.split(/\s+/),
);
/** What follows one of these, once the remark is under way, is said in passing. */
const ASIDES = new Set(["if", "because", "when", "while", "though", "until", "unless", "since"]);
/** "How much" and "how old" are the whole point of a question. */
const MEASURES = new Set(["much", "many", "old", "long"]);

/** How many weighty words a remark may have besides, and still be about the word that was met. */
const ROOM = { weighty: 2, common: 0, leading: 1, eachFurther: 2 };
const SCORE = { written: 8, byAnotherName: 5, wild: 2, common: -4, inflected: -2, inPassing: -2, owner: -1 };

/** Where in the remark one of a topic's options was found. */
interface Meeting {
  readonly at: number;
  readonly length: number;
  readonly score: number;
  readonly namesAThing: boolean;
}

/** A topic is met by its words, and one that names a thing by any of that thing's names. It scores 0 if it is not. */
export function topicScore(here: readonly Referent[], slot: Slot, { topic = [], target }: Deed): number {
  const stems = topic.map(stemOf);
  const wild = stems.length > 0 && slot.some((option) => option.join() === ANYTHING) ? SCORE.wild : 0;
  // Beside "name", "who" asks who somebody is, and not who they are talking to.
  const asksWhoElse = keyWords(topic).length > 0 && slot.some(([word]) => word === "name");
  const met = slot
    .filter((option) => option.join() !== ANYTHING && !(asksWhoElse && option.join() === "who"))
    .flatMap((option) => meeting(here, stems, option) ?? [])
    // "Sounds like a well" is not about a sound.
    .filter(
      ({ at, length }) =>
        length > 1 ||
        !/^(sound|smell|look|feel) like$/.test(stems.slice(at, at + 2).join(" ")) ||
        at > 1 ||
        stems.length <= at + 2,
    );
  if (met.length === 0) return wild;

  const isWeighty = (at: number): boolean =>
    !isLight(topic[at] ?? "") || (stems[at - 1] === "how" && MEASURES.has(stems[at] ?? ""));
  const first = topic.findIndex((word) => !isSmallWord(word));
  const aside = stems.findIndex((stem, at) => first >= 0 && at > first && ASIDES.has(stem));
  const others = stems.filter(
    (stem, at) =>
      isWeighty(at) &&
      !met.some((each) => at >= each.at && at < each.at + each.length) &&
      !target?.names.some((name) => name.includes(stem)),
  ).length;
  const isOfHearer = slot.some((option) => option.some((word) => /^(you|(him|her|your)self)$/.test(word)));
  const further = new Set(met.map(({ at }) => at)).size - 1;
  const scores = met.flatMap(({ at, length, score, namesAThing }) => {
    // A phrase is not met by chance.
    const isInPassing = (aside >= 0 && at > aside) || (!namesAThing && saysWhenOrWhere(topic, at));
    if (length > 1) return isInPassing && others > 0 && topic.slice(at, at + length).every(isLight) ? [] : score;
    if (isOfHearer && !namesAThing && isOfAnother(topic, at, target)) return [];
    const counts = isWeighty(at) || namesAThing;
    const room =
      (counts && (namesAThing || !isInPassing) ? ROOM.weighty : ROOM.common) +
      (at === first || at === 0 ? ROOM.leading : 0) +
      further * ROOM.eachFurther;
    if (others > room) return [];
    const isOwner = topic[at]?.endsWith("'s") === true;
    return (
      score +
      (counts || others === 0 ? 0 : SCORE.common) +
      (isInPassing ? SCORE.inPassing : 0) +
      (isOwner ? SCORE.owner : 0)
    );
  });
  return scores.length > 0 ? Math.max(SCORE.wild + 1, ...scores) + met.length - 1 : wild;
}

/** "That night" and "get home" give the time or the place of something else. */
function saysWhenOrWhere(topic: readonly string[], at: number): boolean {
  return /^(?:(?:that|last|this|all|every|one) (?:night|day|morning|evening|week|year)|(?:get|got|go|went|come|came|at) home)$/.test(
    `${topic[at - 1]} ${topic[at]}`,
  );
}

/** "My back" and "has it a name" do not ask after the hearer's. */
function isOfAnother(topic: readonly string[], at: number, hearer: Referent | undefined): boolean {
  if (topic.some((word) => /^(you|your|he|she|his|her)$/.test(word))) return false;
  const isIt = hearer?.names.some((name) => name.join() === "it") || !hearer?.names.some(isPronoun);
  return (
    topic[at - 1] === "my" ||
    (!isIt && (topic[at - 1] === "its" || /\bit (has|have|got)\b/.test(topic.slice(0, at).join(" "))))
  );
}

export function isLight(word: string): boolean {
  const stem = stemOf(word);
  return isSmallWord(word) || isSmallWord(stem) || COMMON.has(stem) || /^.{4,}(?<!mi)ly$/.test(word);
}

/** For each name of a thing, all the names of whatever goes by it. */
const otherNames = eachOnce((here: readonly Referent[]) => {
  const all = new Map<string, (readonly string[])[]>();
  for (const { names } of here) {
    const proper = names.filter((name) => !isPronoun(name));
    for (const key of new Set(names.map((name) => name.join()))) all.set(key, [...(all.get(key) ?? []), ...proper]);
  }
  return all;
});

function meeting(here: readonly Referent[], stems: readonly string[], option: readonly string[]): Meeting | undefined {
  const placeOf = (run: readonly string[]): number =>
    stems.findIndex((_, start) => run.every((word, at) => stems[start + at] === word));
  const names = otherNames(here).get(option.join()) ?? [];
  const { length } = option;
  const at = placeOf(option);
  if (at >= 0)
    return { at, length, score: SCORE.written + length, namesAThing: names.length > 0 && !isPronoun(option) };
  const name = names.find((each) => hasRun(stems, each));
  if (name) return { at: placeOf(name), length: name.length, score: SCORE.byAnotherName, namesAThing: true };
  // "Paying" is about pay, but "feed" is not about a fee.
  const [word = ""] = option;
  const inflected =
    length === 1 && !isLight(word)
      ? stems.findIndex((stem) => /^(.{3,}ing|.{4,}ed)$/.test(stem) && plainForms(stem).includes(word))
      : -1;
  return inflected < 0
    ? undefined
    : { at: inflected, length, score: SCORE.written + SCORE.inflected, namesAThing: false };
}
