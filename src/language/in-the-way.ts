// A deed that is aimed at the obstacle or the foe, and the cheapest thing that the dreamer has to do it with.

import { sceneOffer } from "../engine/choices.ts";
import type { Command } from "../engine/command.ts";
import type { SceneChoice } from "../engine/content.ts";
import type { Offer } from "../engine/offer.ts";
import { capital } from "../engine/strings.ts";
import type { View } from "../engine/view.ts";
import { ACTIONS, type Action } from "../grammar/actions.ts";
import { parseSentence } from "../grammar/sentence.ts";
import { keyWords, wordsOf } from "../grammar/words.ts";
import { isAlive, type Power } from "../referee/traits.ts";
import { skillOffer } from "../systems/callings/menus.ts";
import { fightOf } from "../systems/combat/rules.ts";
import { conjure, judgeAgainstObstacle } from "../systems/imagining/judge.ts";
import { attemptDanger, wishOffer } from "../systems/imagining/menus.ts";
import { obstaclesAtHand } from "../systems/imagining/obstacles.ts";
import { stockKind } from "../systems/imagining/predicaments.ts";
import type { UsedThing } from "../systems/imagining/state.ts";
import { concerns } from "../systems/things/aim.ts";
import { readingOf } from "../systems/things/menus.ts";
import { type Deed, isPresent, type Referent } from "../systems/things/state.ts";
import { attempt, suggest } from "./commands.ts";

/** These only find out about a thing, and so are never an attempt on it. */
const HARMLESS: readonly Action[] = [
  "examine",
  "read",
  "count",
  "listen",
  "smell",
  "taste",
  "touch",
  "think",
  "wait",
  "ask",
  "seek",
];
/** The largest of the scene's things that can be picked up and used on the spot. */
const WIELDABLE = 4.5;

export function onWhatIsInTheWay(view: View, deed: Deed, line: string): Command | undefined {
  if (!view.isDreaming || deed.isNegated || HARMLESS.includes(deed.verb.action)) return undefined;
  if (fightOf(view.turn)) return onFoe(view, deed, line);
  const { content, scenes } = view.turn;
  const { target, tool } = deed;
  const isSpoken = ACTIONS[deed.verb.action].family === "speak";
  const all = scenes.pending ? obstaclesAtHand(view.turn) : scenes.choices.filter(({ tags }) => tags.obstacle);
  const mayTake = ({ tags }: SceneChoice): boolean =>
    !["give", "show"].includes(deed.verb.action) || /^(?:guard|sorrow|pursuit)$/.test(tags.obstacle ?? "");
  const aimed = all.filter((choice) => (target ? concerns(content, choice, target) : !isSpoken && mayTake(choice)));
  // With no target, a line is aimed at the obstacle only if that has been chosen, or if it would do for it.
  const commands = aimed.map((choice) =>
    onObstacle(
      view,
      deed,
      choice,
      line,
      scenes.pending !== undefined || (target !== undefined && (tool !== undefined || !target.isPerson)),
    ),
  );
  return commands.find(Boolean);
}

function onObstacle(view: View, deed: Deed, choice: SceneChoice, line: string, isAimed: boolean): Command | undefined {
  const { turn } = view;
  const { verb, tool } = deed;
  const works = (used: UsedThing): boolean => judgeAgainstObstacle(turn.content, used, choice.tags).works;
  const open = (): Command => attempt(view, sceneOffer(turn, choice));
  const isAtHand = obstaclesAtHand(turn).some(({ id }) => id === choice.id);
  // An obstacle that can hurt is picked first, so that its risk is seen. What is free to try is then tried.
  const tryWith = (offer: Offer): Command =>
    isAtHand && (turn.scenes.pending || !choice.tags.risk)
      ? attempt(view, { ...offer, said: capital(line) }, line)
      : goingOn(open(), offer.input.type === "USE" && !turn.scenes.pending ? line : undefined);

  const named = tool && usable(view, tool);
  if (named) return isAimed || works(named) ? tryWith(using(view, named, deed)) : undefined;
  if (tool) return isPresent(tool) && isAimed ? anotherLike(view, tool, deed, works, line) : undefined;
  const isKind =
    choice.tags.obstacle === "sorrow" &&
    (ACTIONS[verb.action].family === "befriend" || ["sit", "sing", "tell", "say"].includes(verb.action));
  if (isKind) {
    // Kindness takes no imagining.
    const used = { thing: conjure(turn.content, "kind gesture"), became: false, isFeat: true } as const;
    return ACTIONS[verb.action].family !== "speak" && works(used) ? tryWith(using(view, used, deed)) : undefined;
  }
  const { power } = ACTIONS[verb.action];
  const isTheTask =
    (power !== undefined && ACTIONS[verb.action].family !== "harm") ||
    parseSentence(choice.label.toLowerCase()).verb?.action === verb.action ||
    ["open", "take", "go", "enter", "free", "remove", "unlock", "stop"].includes(verb.action);
  // Whoever is an eel already need not say so, to wriggle through.
  const own = (isAimed && isTheTask ? allMeans(view) : ownMeans(view, power)).find(works);
  if (own) return tryWith(using(view, own, deed));
  const kind = stockKind(choice.tags);
  const [skill] = kind ? skillOffer(turn, kind) : [];
  const isSkilled =
    skill &&
    (parseSentence(skill.label.toLowerCase()).verb?.action === verb.action ||
      (power === "unlock" && kind === "lock") ||
      (verb.word === "pick" && kind === "lock"));
  const byHand =
    skill?.input.type === "SKILL" && !turn.world.dream?.fumbled.includes(choice.id)
      ? { ...skill, input: { ...skill.input, at: choice } }
      : undefined;
  if (byHand && (isSkilled || (kind === "bonds" && verb.action === "free"))) return tryWith(byHand);
  const feat = featOffer(view, deed, line);
  if (feat && "wish" in feat.input && works({ thing: feat.input.wish.thing, became: false }))
    // A feat is paid for, and the line has not asked for one unless the obstacle was chosen.
    return verb.isGuess || !turn.scenes.pending ? suggest(view, feat, line) : tryWith(feat);
  if (byHand && isTheTask && turn.scenes.pending) return suggest(view, byHand, line);
  return isAimed && isTheTask && deed.target && !turn.scenes.pending ? open() : undefined;
}

function goingOn(command: Command, line: string | undefined): Command {
  return command.type === "move" && line ? { ...command, typed: line, rest: line } : command;
}

/** "Throw the sausage to draw the dog off" names its obstacle only in its purpose. */
export function forItsPurpose(view: View, deed: Deed, purpose: readonly string[], line: string): Command | undefined {
  const wanted = keyWords(purpose);
  if (!view.isDreaming || fightOf(view.turn) || !deed.tool || deed.isNegated || wanted.length < 2) return undefined;
  const isMeant = ({ label, tags }: SceneChoice): boolean =>
    tags.obstacle !== undefined && wanted.every((word) => keyWords(wordsOf(`${label} ${tags.task}`)).includes(word));
  const { pending, choices } = view.turn.scenes;
  const choice = (pending ? [pending] : choices).find(isMeant);
  return choice && onObstacle(view, deed, choice, line, false);
}

/** The scene's own shovel is chained up, but one like it can be imagined. */
function anotherLike(
  view: View,
  tool: Referent,
  deed: Deed,
  works: (used: UsedThing) => boolean,
  line: string,
): Command | undefined {
  const offer = tool.isPerson ? undefined : wishOffer(view.turn, { verb: "manifest", phrase: tool.kind });
  if (!offer || !("wish" in offer.input) || !works({ thing: offer.input.wish.thing, became: false })) return undefined;
  const wish = { ...offer.input.wish, aim: { ...deed, tool: undefined } };
  return suggest(view, { ...offer, label: `${offer.label} of your own`, input: { ...offer.input, wish } }, line);
}

function onFoe(view: View, deed: Deed, line: string): Command | undefined {
  const { verb, tool } = deed;
  const isPart = deed.target?.description?.lender === fightOf(view.turn)?.creature.id;
  const target = deed.target && isPart ? ({ ...deed.target, origin: "foe" } as const) : deed.target;
  const { family, power } = ACTIONS[verb.action];
  const isAtFoe = target ? target.origin === "foe" || target.origin === "mentioned" : true;
  const named = tool ? usable(view, tool) : verb.action === "use" && target?.held ? usable(view, target) : undefined;
  if (named && (isAtFoe || !tool)) return attempt(view, { ...using(view, named, deed), said: capital(line) }, line);
  if (tool || (target ? target.origin !== "foe" : verb.action !== "attack")) return undefined;
  const [own] = ownMeans(view, power);
  if (own) return attempt(view, { ...using(view, own, deed), said: capital(line) }, line);
  const blow =
    family === "harm" && verb.action !== "threaten" && verb.action !== "burn" ? view.offer("attack") : undefined;
  if (blow) return verb.isGuess ? suggest(view, blow, line) : attempt(view, blow);
  return undefined;
}

/** Something held, or small enough to be snatched up from the scene. */
function usable({ turn: { content } }: View, referent: Referent): UsedThing | undefined {
  if (referent.held) return { thing: referent.held, became: false };
  const thing = content.thing(referent.kind);
  if (
    !isPresent(referent) ||
    !thing ||
    isAlive(thing) ||
    thing.size > WIELDABLE ||
    referent.conditions.includes("fixed")
  )
    return undefined;
  return { thing: { name: referent.name, called: referent.called, means: referent.kind }, became: false };
}

function allMeans({ turn: { world } }: View): UsedThing[] {
  const { form, held = [] } = world.dream ?? {};
  return [...(form ? [{ thing: form, became: true }] : []), ...held.map((thing) => ({ thing, became: false }))];
}

function ownMeans(view: View, power: Power | undefined): UsedThing[] {
  return allMeans(view).filter(
    ({ thing }) => power && thing.means !== null && view.turn.content.thing(thing.means)?.can.includes(power),
  );
}

function using({ turn }: View, used: UsedThing, deed: Deed): Offer {
  const label =
    deed.tool || used.isFeat
      ? readingOf(deed)
      : `${readingOf(deed)}, ${used.became ? "as" : "with"} ${used.thing.called}`;
  return {
    id: "use",
    label,
    danger: attemptDanger(turn),
    data: { kind: "use", of: used.thing.name },
    input: { type: "USE", used: { ...used, aim: deed } },
  };
}

/** "Tear the door off": unlikely, but conceivable. */
function featOffer({ turn }: View, deed: Deed, line: string): Offer | undefined {
  const { lexicon } = turn.content;
  const [first = ""] = deed.verb.word.split(" ");
  const feat =
    lexicon.feat(deed.verb.word) ??
    lexicon.feat(first) ??
    lexicon.feat(`${first} the`) ??
    lexicon.feat(deed.verb.action);
  const offer = feat && wishOffer(turn, { verb: "manifest", phrase: feat.head });
  if (!offer || !("wish" in offer.input)) return undefined;
  return { ...offer, said: capital(line), input: { ...offer.input, wish: { ...offer.input.wish, aim: deed } } };
}
