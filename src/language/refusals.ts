// What is said to a line that nothing answers.

import type { Command } from "../engine/command.ts";
import { present } from "../engine/lists.ts";
import { capital, listed, nearest } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import type { Sentence } from "../grammar/sentence.ts";
import { verbCalled } from "../grammar/verbs.ts";
import { keyWords, wordsOf } from "../grammar/words.ts";
import { solidMeaning } from "../systems/things/nouns.ts";
import { thingsInView } from "../systems/things/scope.ts";
import { refuse, suggest } from "./commands.ts";
import type { Namer } from "./naming.ts";
import { POWER_VERBS } from "./slips.ts";
import { aimedWish } from "./wishes.ts";

export function whatIsHere({ turn }: View): string {
  const names = thingsInView(turn).map(({ called }) => called);
  return names.length > 0 ? `You can see ${listed(names.slice(0, 6))}.` : "";
}

export function puzzled(view: View, namer: Namer, line: string, { verb, words }: Sentence): Command {
  const [first = "", ...rest] = wordsOf(line);
  const near = verb ? undefined : nearest(first, [...POWER_VERBS, "wake", "help", "look", "quit", "undo", "sheet"]);
  if (near && near !== first) return refuse(`Did you mean "${[near, ...rest].join(" ")}"? If so, type that.`);
  if (view.menu.offers.length === 0) return refuse("The story is over. Type quit to leave.");
  if (verb || view.objection({ input: { type: "MEDDLE", deed: { verb: verbCalled("wait") } } }))
    return refuse("This needs an answer first. Pick a number, or type a few words of a choice.");
  const isThing = view.isDreaming && words.length <= 3 && words[1] !== "the";
  const place = isThing
    ? view.unlisted.find(
        ({ id, label }) => id.startsWith("travel:") && keyWords(wordsOf(label)).join() === keyWords(words).join(),
      )
    : undefined;
  const meant =
    place ??
    (isThing && solidMeaning(view.turn.content, words.at(-1) ?? "")
      ? aimedWish(view, namer, { verb: "manifest", phrase: line })
      : undefined);
  if (meant) return suggest(view, meant, line);
  return refuse(
    present([
      `"${capital(words[0] ?? line)}" is not a verb that the game knows.`,
      whatIsHere(view),
      "Type help for more.",
    ]).join(" "),
  );
}
