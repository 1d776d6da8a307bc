import { ACTS, type Asks, type Effect } from "../rules/scenes.ts";
import { slug } from "../rules/text.ts";
import { EMOTIONS, OBSTACLES, SKILLS } from "../rules/vocabulary.ts";
import { amount, id, suggestions, type Tag, TagError, text, unknownWord, whole, word } from "./values.ts";

const ASKS = new Map<string, (value: string) => Asks>([
  ["id", (value) => ({ id: slug(text(value)) })],
  ["obstacle", (value) => ({ obstacle: word("obstacle", OBSTACLES, value) })],
  ["try", (value) => ({ tries: suggestions(value) })],
  [
    "skill",
    (value) => {
      const [skill = "", dc = "12"] = value.split(" ");
      return { skill: { skill: word("skill", SKILLS, skill), dc: whole(dc, 2, 40) } };
    },
  ],
  [
    "fight",
    (value) => {
      const [creature = "", face] = id(value).split(" ");
      return { fight: face ? { creature, face: whole(face, 1, 20) } : { creature } };
    },
  ],
  ["resist", () => ({ resist: true })],
  ["cost", (value) => (id(value) === "thing" ? { part: true } : { cost: amount(value) })],
  ["risk", (value) => ({ risk: amount(value) })],
  ["clue", (value) => ({ clue: id(value) })],
  ["door", (value) => ({ door: id(value) })],
  ["barred", (value) => (value === "" ? {} : { barred: value })],
  ["buy", (value) => ({ buy: id(value) })],
  ["accept", () => ({ accept: true })],
  ["report", () => ({ report: true })],
  ["sleep", () => ({ sleep: true })],
  ["act", (value) => ({ act: word("act", ACTS, value) })],
]);

const EFFECTS = new Map<string, (value: string) => Effect>([
  ["spot", (value) => ({ type: "spot", text: text(value) })],
  ["saw", (value) => ({ type: "saw", text: text(value) })],
  ["know", (value) => ({ type: "know", text: text(value) })],
  ["fact", (value) => ({ type: "fact", text: id(value) })],
  ["lead", (value) => ({ type: "lead", text: id(value) })],
  ["give", (value) => ({ type: "give", text: id(value) })],
  ["end", (value) => ({ type: "end", text: id(value) })],
  ["feel", (value) => ({ type: "feel", emotion: word("emotion", EMOTIONS, value) })],
  ["soothe", (value) => ({ type: "soothe", emotion: word("emotion", EMOTIONS, value) })],
  ["gain", (value) => ({ type: "gain", amount: amount(value) })],
]);

export function readAsks(tags: readonly Tag[]): Asks {
  const asks: Asks = Object.assign({}, ...tags.map(readAsk));
  const contests = [asks.obstacle, asks.skill, asks.fight, asks.resist, asks.door, asks.report].filter(Boolean);
  if (contests.length > 1) {
    throw new TagError("A choice takes one of obstacle, skill, fight, resist, door and report. Split it in two.");
  }
  return asks;
}

function readAsk({ name, value }: Tag): Asks {
  const read = ASKS.get(name);
  if (read) return read(value);
  if (EFFECTS.has(name)) throw new TagError(`"${name}" belongs on a line of prose. Move it below the choice.`);
  throw new TagError(unknownWord("choice tag", name, [...ASKS.keys()]));
}

export function readEffect({ name, value }: Tag): Effect {
  const read = EFFECTS.get(name);
  if (read) return read(value);
  if (ASKS.has(name)) throw new TagError(`"${name}" belongs on a choice. Move it inside the choice's [brackets].`);
  throw new TagError(unknownWord("line tag", name, [...EFFECTS.keys()]));
}

export function isEffect(name: string): boolean {
  return EFFECTS.has(name);
}
