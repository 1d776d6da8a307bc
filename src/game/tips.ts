import { bump } from "../rules/table.ts";
import type { World } from "../rules/world.ts";
import { type Line, say } from "./frame.ts";

/** What a newcomer is told the first time that an event or a menu comes up. */
const TIPS = new Map([
  ["obstacle", 'Pick a thing, or type your own idea: "manifest a rope", "become a mouse".'],
  [
    "note",
    "A note can be false. Type journal to weigh what you saw against what you know, or travel on for a second opinion.",
  ],
  [
    "plotting",
    "Memory pays for travel and for waking. Keep 3 for the way home. On arriving, type look to set what you see against what you know.",
  ],
  ["combat", "Type what would beat it, in nature or in folklore. A good idea always lands, and a blow often misses."],
  ["landmark", "Type mind to see the ten levels. Up from the first is a cure, and the tenth is the end of you."],
  [
    "pondering",
    "Casting draws a trickle first if you need it. What is left over may leak each turn, so burn it off when you can.",
  ],
  [
    "settling",
    "The Realm shows you what you expect, true or not. A suspicion helps you steer, but trust no note that only agrees with it.",
  ],
  ["secret", "A secret on your mind can leak into other people's dreams. Clear your mind at bedtime to keep it in."],
  [
    "witness",
    "That was somebody's word. If they do not look as they would see themselves, they are a beta simulacrum, and bluff.",
  ],
  [
    "madness-check",
    "Each figure is a d100 for hallucinating. Low ones take you deeper, and high ones up. Type mind for more.",
  ],
  ["insight", "Mythos is what you know of the things behind the world. Once in a while it sees through one."],
  ["riposte", "This one answers shape with shape. Beat what it is now, and expect it to beat that."],
  ["square", "Give a client your answer when you are sure, or buy a dose and dream again."],
]);

export function tipFor(occasion: string, world: World): Line | undefined {
  const tip = TIPS.get(occasion);
  return tip && bump(world, `tip:${occasion}`) === 0 ? say("tip", tip) : undefined;
}
