import { concludeChoice, payForChoice, playChoice } from "../../engine/choices.ts";
import type { SceneChoice } from "../../engine/content.ts";
import { isOneOf } from "../../engine/lists.ts";
import { type Guard, onEvent } from "../../engine/rule-set.ts";
import { tagsOn } from "../../engine/tags.ts";
import type { Turn } from "../../engine/turn.ts";
import type { Action } from "../../grammar/actions.ts";
import { ANYTHING } from "../../grammar/patterns.ts";
import { verbCalled } from "../../grammar/verbs.ts";
import { counter, fightOf } from "../combat/rules.ts";
import { judgeAgainstFoe, judgeAgainstObstacle, useless } from "../imagining/judge.ts";
import { obstaclesAtHand, tryOnObstacle } from "../imagining/obstacles.ts";
import { takeUp } from "../imagining/rules.ts";
import type { UsedThing } from "../imagining/state.ts";
import { concerns } from "./aim.ts";
import { isForAnyAnimal, showItself } from "./conjuring.ts";
import type { Outcome } from "./outcome.ts";
import { type Fit, patternsOf, reactionTo } from "./reactions.ts";
import { ambientOutcome, outcomeOf } from "./rules.ts";
import { heldThing, keyOf, type Scope, scopeOf, thingsInView } from "./scope.ts";
import type { Deed, Referent } from "./state.ts";
import { agreement, VISIBLE_CHANGES } from "./text.ts";
import { wordsFor } from "./words.ts";

const FOR_SHOW: readonly Action[] = [
  "hide",
  "climb",
  "jump",
  "dance",
  "sit",
  "lie",
  "gesture",
  "laugh",
  "cry",
  "play",
  "other",
];

export const thingsActions = {
  focusOnThing: onEvent(["LOOK_CLOSER", "REACT", "MEDDLE"], ({ world }, event) => {
    world.meddling.focus = ("focus" in event && event.focus) || null;
  }),

  react: onEvent("REACT", (turn, { choice }) => react(turn, choice)),

  meddle: onEvent("MEDDLE", (turn, { deed }) => meddle(turn, deed)),

  /** Puts a thing that has been imagined or named to whatever it was meant for. */
  bringToBear: onEvent(["USE", "WIELD"], (turn, { used }) => {
    const { scenes, content } = turn;
    if (used.wished) scenes.reconsider();
    const scope = scopeOf(turn);
    const target = used.aim?.target;
    const obstacles = obstaclesAtHand(turn).filter((choice) => !target || concerns(content, choice, target));
    const solvedBy = (each: UsedThing): SceneChoice | undefined =>
      obstacles.find(({ tags }) => each.unstoppable || judgeAgainstObstacle(content, each, tags).works);
    const solved = solvedBy(used);
    const own = reactionToThing(turn, scope, used, ["exact", "near"]);
    if (own && (own.tags.solves || !(solved && scenes.pending))) {
      if (isForAnyAnimal(own)) showItself(turn, used);
      return react(turn, own);
    }
    // A thing that is no use is tried only if it was meant for the obstacle. The player may want it for later.
    const isMeant = scenes.pending || !used.wished || (target && !target.isPerson) || used.isFeat;
    const obstacle =
      solved ?? (used.wished && solvedBy({ ...used, thing: used.wished })) ?? (isMeant ? obstacles[0] : undefined);
    if (obstacle) return tryOnObstacle(turn, used, obstacle);
    const isPutToUse = showItself(turn, used);
    const general = reactionToThing(turn, scope, used, ["general"]);
    if (general) return react(turn, general);
    const tool = heldThing(used.thing);
    const ambient = used.became ? undefined : ambientOutcome(content, tool, thingsInView(turn, scope));
    if (target && !used.became) meddle(turn, aimedDeed(used), isPutToUse);
    else if (ambient) carryOut(turn, { verb: verbCalled("manifest"), tool }, ambient);
    else if (!used.became) turn.world.meddling.it = tool.name;
  }),

  /** A foe's own reaction is told first, and may overrule the referee. */
  pitAgainstFoe: onEvent(["USE", "WIELD", "REACT"], (turn, event) => {
    const fight = fightOf(turn);
    if (!fight) return;
    const used = event.type === "REACT" ? { thing: useless("idea"), became: false } : event.used;
    const own = event.type === "REACT" ? event.choice : reactionToThing(turn, scopeOf(turn), used, ["exact", "near"]);
    if (own) react(turn, own);
    const verdict = own?.tags.suited
      ? { tier: own.tags.suited, why: "" }
      : judgeAgainstFoe(turn.content, used, fight.foe);
    counter(turn, fight.foe, fight.creature, used.thing, verdict);
  }),

  reconsider: ({ scenes }: Turn): void => scenes.reconsider(),
};

export const thingsGuards = {
  /** A look that was picked from the menu of things leaves it open for the next. */
  stillLooking: (_, event) => "focus" in event,
  nothingPending: ({ scenes }) => !scenes.pending,
  reactionStrikes: (_, event) => event.type === "REACT" && event.choice.tags.suited,
} satisfies Record<string, Guard>;

function aimedDeed({ aim, thing, became }: UsedThing): Deed {
  const tool = heldThing(thing);
  return { verb: verbCalled("give"), ...aim, ...(!became && { tool }) };
}

/** The scene's answer to what was done with a thing, or else to its having been imagined. None is taken that has a price. */
function reactionToThing(turn: Turn, scope: Scope, used: UsedThing, fits: readonly Fit[]): SceneChoice | undefined {
  const { content } = turn;
  const free = scope.reactions.filter(({ tags }) =>
    tagsOn(content.rulebook, tags).every(({ tag }) => !tag.pay && !tag.decides && !tag.forbids),
  );
  const tool = heldThing(used.thing);
  const imagined = { verb: verbCalled(used.became ? "become" : "manifest"), tool, target: used.aim?.target };
  const deeds = [
    ...(used.aim ? [aimedDeed(used)] : []),
    ...(used.isFeat || (used.became && !used.wished) ? [] : [imagined]),
  ];
  return fits.flatMap((fit) => deeds.flatMap((deed) => reactionTo(content, scope, deed, fit, free) ?? []))[0];
}

function react(turn: Turn, choice: SceneChoice): void {
  const { solves } = choice.tags;
  turn.scenes.keepingPending(() => playChoice(turn, choice));
  const obstacle = solves && obstaclesAtHand(turn).find(({ tags }) => solves === true || tags.obstacle === solves);
  const { tool, target } = choice.deed ?? {};
  const means = tool ?? (target?.isPerson ? undefined : target);
  const used = { thing: means?.held ?? useless(means?.name ?? "idea"), became: false };
  if (obstacle) concludeChoice(turn, { ...payForChoice(turn, obstacle), worked: true, used });
}

/** A deed that `isTold` already gets no line to say that nothing came of it. */
function meddle(turn: Turn, deed: Deed, isTold = false): void {
  const scope = scopeOf(turn);
  const outcome = outcomeOf(turn.content, turn.world.dream, deed, thingsInView(turn, scope));
  // "Put the key on the sill" is as much about the key as the sill.
  const deeds = deed.tool && deed.target ? [deed, { verb: deed.verb, target: deed.tool }] : [deed];
  const own =
    (outcome.isWeak || outcome.leads) &&
    deeds.map((each) => reactionTo(turn.content, scope, each, "last")).find(Boolean);
  // In a fight, whatever is done to nobody is done in front of the foe.
  const foe =
    !deed.isNegated &&
    !deed.target &&
    !deed.tool &&
    FOR_SHOW.includes(deed.verb.action) &&
    scope.referents.find(({ origin }) => origin === "foe");
  const answer = own || (foe && reactionTo(turn.content, scope, { ...deed, target: foe }, "last"));
  // A last resort for one thing is how that thing takes it. One for the whole place says that nothing can be done there.
  if (own && outcome.leads && !isTold && patternsOf(own).some(({ verb, target }) => verb === ANYTHING && target))
    tell(turn, deed, outcome, true);
  if (answer) react(turn, answer);
  else if (isTold && (outcome.isWeak || outcome.leads)) remember(turn, deed);
  else carryOut(turn, deed, outcome);
}

function tell(turn: Turn, deed: Deed, outcome: Outcome, isCutShort: boolean): void {
  const { knot: result, target = deed.target, tool = deed.tool } = outcome;
  const words = wordsFor(turn, { ...deed, target, tool }, result);
  turn.emit({ type: "meddle", action: deed.verb.action, result, words, ...(isCutShort && { isCutShort }) });
}

function carryOut(turn: Turn, deed: Deed, outcome: Outcome): void {
  const { world } = turn;
  const { becomes, spendsTool, sequel, target = deed.target, tool = deed.tool } = outcome;
  const { action } = deed.verb;
  tell(turn, deed, outcome, sequel !== undefined);
  if (sequel) tell(turn, deed, { knot: sequel }, false);
  remember(turn, { ...deed, target });
  if (target && action === "examine") tellChanges(turn, target);
  if (target && becomes) world.meddling.changes.push({ thing: keyOf(target), condition: becomes });
  if (target && becomes === "taken") takeUp(turn, { name: target.name, called: target.called, means: target.kind });
  for (const spent of [spendsTool && tool, becomes === "gone" && target]) if (spent) spendThing(turn, spent);
  if (becomes) turn.scenes.reconsider();
}

export function spendThing({ world }: Turn, referent: Referent): void {
  const { dream, meddling } = world;
  if (dream && referent.held) {
    dream.held = dream.held.filter(({ name }) => name !== referent.name);
    meddling.changes = meddling.changes.filter(({ thing }) => thing !== keyOf(referent));
  } else if (dream) meddling.changes.push({ thing: keyOf(referent), condition: "gone" });
}

export function tellChanges(turn: Turn, target: Referent): void {
  const first = target.description?.tags.is ?? [];
  const changed = target.conditions.findLast((condition) => !isOneOf(first, condition));
  if (changed && isOneOf(VISIBLE_CHANGES, changed))
    turn.emit({ type: "meddle", action: "examine", result: `now_${changed}`, words: agreement(target) });
}

/** Keeps what "it" and "her" will mean in the next line. */
export function remember({ world: { meddling } }: Turn, { target, tool }: Deed): void {
  for (const referent of [tool, target])
    if (referent && referent.origin !== "absent" && referent.origin !== "self")
      meddling[referent.isPerson ? "who" : "it"] = referent.name;
}
