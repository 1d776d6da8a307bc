// Lines that set out for another memory.

import type { Command } from "../engine/command.ts";
import { slug } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import { withoutPreamble } from "../grammar/sentence.ts";
import { keyWords, wordsOf } from "../grammar/words.ts";
import { patternsOf } from "../systems/things/reactions.ts";
import { isPresent } from "../systems/things/state.ts";
import { attempt, refuse, suggest } from "./commands.ts";
import { onlyMatch } from "./listed.ts";

const AN_AGE =
  /^(?:(?:go|travel|move|jump|skip)(?: back| on| forward)? to|visit|find|see|try|look for|dream of) (?:an? |the )?(?:(older|earlier)|(newer|later|fresher|more recent)) (?:memory|version|time)\b/;

/** "Go to a newer memory of here" is a journey, though the prose has the word "memory" in it. */
export function byAge(view: View, line: string): Command | undefined {
  const [, older, newer] = AN_AGE.exec(withoutPreamble(line)) ?? [];
  if (!(older || newer) || !view.isDreaming) return undefined;
  const journey = view.offer(older ? "travel-older" : "travel-newer");
  return journey
    ? attempt(view, journey)
    : refuse(
        "You can seek another age of a memory only from a place of the case in hand. Type travel to go elsewhere.",
      );
}

export function byJourney(
  view: View,
  line: string,
  byIdea: (view: View, line: string) => Command,
): Command | undefined {
  const going = withoutPreamble(line).replace(/^(?:fly|walk|head|return|swim|ride) to /, "go to ");
  const [, verb, place = ""] = /^(travel|journey|go|flee|dream of)(?: to)? (.+)$/.exec(going) ?? [];
  if (!verb || !view.isDreaming) return undefined;
  const journey =
    view.unlisted.find(({ id }) => id.startsWith("travel-") && slug(place).includes(id.slice("travel-".length))) ??
    onlyMatch(
      view.unlisted.filter(({ id }) => /^(travel:|wander)/.test(id)),
      place,
    );
  // "Go to the yard" is a step within the scene if it can be, and only then a journey.
  const step = verb === "go" ? byIdea(view, line) : undefined;
  const isStep =
    step?.type === "move" && (step.offer.input.type !== "MEDDLE" || isPresent(step.offer.input.deed.target));
  const input = step?.type === "move" ? step.offer.input : undefined;
  const isHere = input?.type === "REACT" && input.choice.deed?.target?.origin === "declared";
  const isForIt =
    input?.type === "REACT" &&
    !input.choice.lender &&
    patternsOf(input.choice).some(({ target }) =>
      target?.some((name) => name.join() === keyWords(wordsOf(place)).join()),
    );
  if (step && (!journey || isForIt || (isStep && step.offer.data.kind !== "reaction"))) return step;
  // The words fit a thing here as well as a place on the map.
  if (journey && isHere) return suggest(view, journey, line);
  if (journey) return attempt(view, journey);
  if (verb === "dream of") return undefined;
  const travel = view.offer("travel");
  if (!travel || view.objection(travel))
    return refuse(`Travel: ${travel ? view.objection(travel) : "not until morning"}.`);
  return refuse(`No one place on your map goes by that name. Type "travel" to choose from them.`);
}
