import { mostSanity } from "../rules/dreamer.ts";
import type { OpenEvent } from "../rules/events.ts";
import { catatoniaChance, DEEPEST, hallucinationChance, levelName, mentalPenalty } from "../rules/madness/levels.ts";
import { sanityInHand } from "../rules/madness/sanity.ts";
import { capital } from "../rules/text.ts";
import type { World } from "../rules/world.ts";
import { type Line, say } from "./frame.ts";

// Madness and Sanity, in words. None of it is shown until it matters.

export function mindStatus({ dreamer: { madness, scarred, sanity }, reeling }: World): string[] {
  return [
    madness && `${capital(levelName(madness.level, madness.domain))}, level ${madness.level}`,
    madness && madness.state !== "lucid" && capital(madness.state),
    reeling && "Reeling",
    (scarred || madness) && `Sanity ${sanity}`,
  ].filter((item) => typeof item === "string");
}

const STATES = {
  lucid: "You are lucid.",
  hallucinating: "You are hallucinating: you see both worlds, and any clue that you find will be false.",
  catatonic: "You are catatonic: your body lies senseless, and days pass.",
};

export function madnessNews({ from, to }: OpenEvent & { type: "madness" }): Line[] {
  if (to.level === 0) return from.level > 0 ? [say("note", "You are sane again.")] : [];
  const moved = to.level !== from.level || to.domain !== from.domain;
  const where = `${from.level > 0 && to.level < from.level ? "Up to level" : to.level > from.level && from.level > 0 ? "Down to level" : "Level"} ${to.level} of ${DEEPEST}`;
  const news = [
    moved && `${where}: ${levelName(to.level, to.domain)}, in ${to.domain.toUpperCase()}'s domain.`,
    to.state !== from.state && STATES[to.state],
  ];
  const text = news.filter(Boolean).join(" ");
  return text === "" ? [] : [say(to.level < from.level ? "note" : "warning", text)];
}

/** The ten levels, and where you stand. */
export function mindPage({ dreamer, prophecies }: World): Line[] {
  const { madness, sanity, mythos } = dreamer;
  const own = [
    say("heading", "Your mind"),
    say(
      "aside",
      `Sanity ${sanity}, of at most ${mostSanity(dreamer)}. To lose ${sanityInHand(dreamer)} more is to go ${madness ? "a level deeper" : "mad"}.`,
    ),
    ...(mythos > 0
      ? [say("aside", `Mythos ${mythos}: the chance in 100 of seeing through a creature or a clue.`)]
      : []),
  ];
  if (!madness) return own;
  const ladder = Array.from({ length: DEEPEST }, (_, index): Line => {
    const level = index + 1;
    const perils = [
      mentalPenalty(level) < 0 && `mind −${-mentalPenalty(level)}`,
      `hallucinate ${hallucinationChance(level)}%`,
      catatoniaChance(level) > 0 && `catatonia ${catatoniaChance(level)}%`,
    ];
    const text = `${level} ${levelName(level, madness.domain)}: ${level === DEEPEST ? "nobody comes back" : perils.filter(Boolean).join(", ")}`;
    return level === madness.level ? say("note", `${text} (you)`) : say("aside", text);
  });
  const rank =
    prophecies.length > 0 || madness.rank > 1 ? [say("aside", `You are a prophet of rank ${madness.rank}.`)] : [];
  return [
    ...own,
    say("aside", STATES[madness.state]),
    ...rank,
    say(
      "aside",
      `Each madness roll is a d100. Up to ${madness.level} is a level down, ${101 - madness.level} or more is a level up, and doubles change the domain. A figure after a slash is for catatonia.`,
    ),
    say("heading", `${madness.domain.toUpperCase()}'s domain`),
    ...ladder,
  ];
}
