// The variables that the lines for things are told with.

import type { Variables } from "../../engine/content.ts";
import { listed } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { ACTIONS } from "../../grammar/actions.ts";
import { parseSentence } from "../../grammar/sentence.ts";
import type { Verb } from "../../grammar/verbs.ts";
import { hasRun, PREPOSITIONS, stemOf, wordsOf } from "../../grammar/words.ts";
import { asTyped } from "./own-body.ts";
import { placeOf, saidBack } from "./phrasing.ts";
import { goesBy } from "./reactions.ts";
import { thingOf } from "./rules.ts";
import { thingsInView } from "./scope.ts";
import { PORTABLE, sortOf } from "./sorts.ts";
import type { Deed, Referent } from "./state.ts";
import { agreement, type MeddlingKnot } from "./text.ts";

const LISTED_IN_VIEW = 6;
const SHE = /^(Mrs|Miss|Widow) |(woman|girl|wife)$/;
const HE = /^Mr |(man|boy)$/;
const PARTS =
  /^(hand|arm|foot|leg|knee|shoulder|back|neck|head|face|hair|ear|cheek|brow|forehead|eyebrow|chin|finger|wrist|lip|belly|nose|paw|tail)$/;

export function wordsFor(turn: Turn, deed: Deed, knot: MeddlingKnot): Variables {
  const { verb, target, tool, words = [] } = deed;
  const here = thingsInView(turn);
  const form = turn.world.dream?.form;
  const place = saidBack(placeOf(deed), here);
  const inView = here.slice(0, LISTED_IN_VIEW).map(({ called }) => called);
  const looks = ["examine", "search", "read"].includes(verb.action);
  return {
    // A verb that has no line of its own keeps its preposition: "hesitate over".
    verb:
      knot.startsWith("other_") && target && PREPOSITIONS.has(words[0] ?? "") ? `${verb.word} ${words[0]}` : verb.word,
    doing: saidBack([verb.word, ...words], here),
    whither: place && ` ${place}`,
    ...(target && wordsForTarget(turn, deed, asTyped(target, deed))),
    ...(tool && { tool: tool.held && tool.held === form ? `your being ${form.called}` : asTyped(tool, deed).called }),
    tool_name: tool && tool !== target ? asTyped(tool, deed).name : "",
    ways: waysOn(turn, deed),
    as_told: target && looks ? sentenceAbout(turn, target) : "",
    in_view:
      knot === "search_alone" && here.length > 0 ? `You could take a closer look at ${listed(inView, "or")}.` : "",
  };
}

function wordsForTarget({ content }: Turn, { words = [] }: Deed, target: Referent): Variables {
  const thing = thingOf(content, target);
  const is = (...pronouns: string[]): boolean =>
    pronouns.some((each) => goesBy(target, [each]) || words.includes(each));
  const [him, his] =
    is("her") || SHE.test(target.name)
      ? ["her", "her"]
      : is("him", "his") || HE.test(target.name)
        ? ["him", "his"]
        : ["them", "their"];
  const whose = `${target.called}${/^the .*[^s]s$/.test(target.called) ? "'" : "'s"}`;
  const part = words.find((word) => PARTS.test(stemOf(word)) && words[words.indexOf(word) - 1] !== "my");
  return {
    ...agreement(target),
    stuff: content.thing(target.kind)?.made[0] ?? "dust",
    sort: sortOf(thing, target),
    large: thing.size > PORTABLE,
    him,
    his,
    whose,
    part: part ? `${whose} ${part}` : target.called,
  };
}

/** The last sentence of the story that named a thing. */
function sentenceAbout({ scenes }: Turn, { names }: Referent): string {
  const { spot = "", prose = {} } = scenes.bookmarks.at(-1) ?? {};
  const sentences = (prose[spot] ?? "").replace(/["“][^"”\n]*["”]/g, '"').match(/[^.!?\n]+[.!?]/g) ?? [];
  const about = sentences.findLast(
    (each) => !each.includes('"') && names.some((name) => hasRun(wordsOf(each).map(stemOf), name)),
  );
  return about?.trim() ?? "";
}

/** The menu's choices of the same sort as a deed that came to nothing. */
function waysOn({ scenes }: Turn, { verb }: Deed): string {
  const kindOf = ({ action }: Verb): string =>
    ["go", "enter", "leave", "climb", "follow"].includes(action) ? "go" : (ACTIONS[action].family ?? action);
  const alike = scenes.choices.filter(({ label }) => {
    const own = parseSentence(label.toLowerCase()).verb;
    return own && kindOf(own) === kindOf(verb);
  });
  const labels = alike.slice(0, 3).map(({ label }) => label.charAt(0).toLowerCase() + label.slice(1));
  return labels.length > 0 ? `You could ${listed(labels, "or")}.` : "";
}
