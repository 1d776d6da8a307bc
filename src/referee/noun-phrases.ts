// Finds the word that matters in a phrase, and lets the rest of the phrase change it.

import pluralize from "pluralize";
import { overlay } from "./inheritance.ts";
import type { Lexicon } from "./lexicon.ts";
import { misnamed } from "./misnomers.ts";
import {
  blank,
  compounded,
  containing,
  endowed,
  isUnfitStuff,
  joined,
  outOfAction,
  qualified,
  resized,
  spoilt,
} from "./qualifiers.ts";
import { lookUp } from "./spelling.ts";
import { hasBody, isAlive, isKind, type Thing } from "./traits.ts";

export const LEADING =
  /^(?:(?:an?|the|some|my|our|your|his|her|this|that|one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundred|thousand|million|more|their|its|\d+|several|many|few|another|very|really|lots of|loads of|lot of|couple of|plenty of|kind of|sort of|please)\s+)+/;
/** What follows one of these describes the thing, and is not the thing. */
export const CLAUSE =
  /\s(made (?:out )?of|made from|full of|filled with|loaded with|(?:soaked|dipped|covered|coated|laced|tipped|smeared) (?:in|with)|with no|without|with|that|that'?s|which|who|whose|saying|(?:written|scribbled|scrawled) (?:on|in)|after|atop|beneath|inside|(?:hidden|concealed) (?:under|beneath|in|by)|(?:he|she|they|it|i|you) (?=can)\S+|(?:he|she|they|we|i)(?! (?:wolf|bear|goat|devil|beam)\b)|for|to|from|(?:cast|forged|carved|woven|built|spun|cut) (?:from|of|out of)|thrown|picked|signed by|marked|labell?ed|in|on|at|and|or|so|then|but|yet|because|like|as|into|over|under|through|across|behind|beside|by|near|between|around|against|called|named|the size of|\w+ enough|armed with|\w{2,}ing(?= (?:an?|the|its|his|her|my|some) ))\s/;

const SPREADS =
  /^(coat|blanket|carpet|curtain|veil|bed|bolt|wall|tongue|jet|column|pillar|mountain|hill|shower|ring|circle|line)$/;
const COLLECTIONS =
  /^(string|chain|swarm|bouquet|garland|row|bed|field|cloud|plague|forest|rope|wall|ring|parliament|school|pride|pod|shower|fleet|patch|crop|plot)$/;
/** Food in these is still growing, and is no bait. */
const GROWING = /^(row|bed|field|patch|crop|plot)$/;
const AMOUNTS =
  /^(stub|stump|tub|bath|tube|hour|day|week|month|year|season|burst|blast|gust|flash|ray|beam|shaft|spray|jet|squirt|splash|shot|swig|sip|round|supply|stock|source|head|bulb|clove|lump|grain|sprig|spot|patch|puff|trickle|flick|touch|dusting|sprinkling|lorryload|cask|tankful|layer|salvo|volley|barrage|coating)$/;
/** To have one of these is not to have what it is of. */
const ABSENCES =
  /^(lack|absence|shortage|loss|end|opposite|idea|thought|rumour|promise|mention|definition|fear|dream|history)$/;

type Find = (lexicon: Lexicon, words: string) => Thing[];

/** WordNet's paper tiger is a figure of speech, and its silver sword is a plant. A dreamer means what the words say. */
function literally(lexicon: Lexicon, text: string, find: Find): Thing[] {
  const found = find(lexicon, text);
  const words = text.split(" ");
  const [kind] = found;
  if (!kind || words.length < 2 || lexicon.written(kind.head).length > 0) return found;
  const plain = lexicon.written(words.at(-1) ?? "")[0];
  const composed = words.includes("of") || lexicon.isAdjective(words[0] ?? "");
  const figurative = !hasBody(kind) || (kind.kinds.includes("plant") && plain?.kinds.includes("object"));
  return plain && (hasBody(plain) || words.includes("of")) && composed && figurative ? [] : found;
}

export function isKnown(lexicon: Lexicon, words: string): boolean {
  return lookUp(lexicon, words).length > 0;
}

export function read(lexicon: Lexicon, text: string, find: Find): Thing[] {
  const meant = misnamed(lexicon, text);
  if (meant) return [meant];
  const whole = literally(lexicon, text, find);
  if (whole.length > 0) return whole.map((thing) => flavoured(lexicon, thing));
  const [, parts] = /^(.+) (?:lashed|tied|roped|nailed|strapped|bound|knotted|taped) together$/.exec(text) ?? [];
  if (parts && !CLAUSE.test(parts)) return read(lexicon, parts, find).map((thing) => joined(lexicon, thing, text));
  const idle = outOfAction(text);
  // A rope is all the better for being tied to something.
  const stopped = (idle ? read(lexicon, idle, find) : []).filter(
    (thing) => !text.includes(" tied to ") || isAlive(thing) || isKind(thing, "vehicle", "vessel"),
  );
  if (stopped.length > 0) return stopped.map((thing) => spoilt(thing, `${thing.name}${text.slice(idle?.length)}`));
  const [main = "", link] = text.split(CLAUSE);
  if (link === undefined) return readOf(lexicon, main, find);
  // "Jack in the box" and "ball and chain" are things, whatever is put before them.
  const compound = readModified(lexicon, text, lookUp).filter(
    ({ head }) => head.includes(` ${link} `) || head.includes(`-${link}-`),
  );
  if (compound.length > 0) return compound;
  const detail = text.slice(main.length + link.length + 2);
  const mentioned = (words: string): Thing | undefined =>
    readOf(lexicon, words.split(CLAUSE)[0]?.replace(LEADING, "") ?? "", lookUp)[0];
  if (/^(full|filled|loaded)/.test(link) && !/^(holes|cracks|leaks)$/.test(detail)) {
    const filling = mentioned(detail);
    const held = readOf(lexicon, `${main} of ${detail}`, find);
    if (held[0]?.can.includes("farsee") && !isAlive(held[0])) return [spoilt(held[0], text)];
    return held.map((thing) =>
      filling && !isKind(thing, filling.kinds[0] ?? "")
        ? containing(endowed(thing, filling, `${thing.name} ${link} ${detail}`), filling)
        : thing,
    );
  }
  // In "a big and angry dog", what comes before the link is not the thing. After "but", it does not count.
  if (/^(and|but|yet)$/.test(link) && isOnlyAdjectives(lexicon, main, detail))
    return read(lexicon, link === "and" ? `${main} ${detail}` : detail, find);
  // In "Jack and Jill with their pail", the second clause counts too.
  const reader = link === "and" ? (words: string) => read(lexicon, words.replace(LEADING, ""), lookUp)[0] : mentioned;
  return readOf(lexicon, main, find).map((thing) => qualified(lexicon, thing, link, detail, reader));
}

function isOnlyAdjectives(lexicon: Lexicon, main: string, rest: string): boolean {
  const last = main.split(" ").at(-1) ?? "";
  return (
    lexicon.written(last).length === 0 && rest.includes(" ") && (lexicon.isAdjective(last) || !isKnown(lexicon, last))
  );
}

/** WordNet knows garlic bread only as bread. */
function flavoured(lexicon: Lexicon, thing: Thing): Thing {
  const [word = "", ...rest] = thing.head.split(" ");
  const first =
    rest.length > 0 && isKind(thing, "food", "drink", "sauce", "seasoning", "shaker")
      ? lexicon.written(word)[0]
      : undefined;
  return first && isKind(first, "vegetable", "fruit", "herb", "salt", "cheese", "honey", "nut")
    ? containing(thing, first)
    : thing;
}

/** A bucket of water is water, a lock of hair is hair, and a sword of fire is a sword that burns. */
function readOf(lexicon: Lexicon, text: string, find: Find): Thing[] {
  const meant = misnamed(lexicon, text);
  if (meant) return [meant];
  const [before = "", after] = text.split(/ of (.*)/);
  if (after === undefined) return readModified(lexicon, text, find);
  const compound = readModified(lexicon, text, lookUp).filter(({ head }) => head.includes(" of "));
  if (compound.length > 0) return compound;
  if (
    /^(hearts|spades|clubs|diamonds)$/.test(after) &&
    /\b(ace|king|queen|jack|knave|two|three|four|five|six|seven|eight|nine|ten)$/.test(before)
  )
    return lexicon.written("playing card").map((card) => ({ ...card, name: text, article: "the" }));
  if (/\bkey$/.test(before) && /^[a-g]( (sharp|flat))?( (major|minor))?$/.test(after))
    return lexicon.written("musical key");
  const outers = readModified(lexicon, before, find);
  const inners = readOf(lexicon, after.replace(LEADING, ""), find);
  const [outer] = outers;
  const [inner] = inners;
  if (!outer) return inners;
  const named = `${outer.name} of ${after}`;
  if (outer.dud) return [{ ...outer, name: named }];
  // A painting of a fire warms nobody, though a picture of someone loved is a comfort.
  if (isKind(outer, "painting", "statue", "likeness")) {
    const dear =
      /^(her|his|their) /.test(after) ||
      (inner && !isKind(inner, "food", "drink", "object") && inner.can.includes("comfort"));
    return [{ ...overlay(outer, { can: dear ? ["comfort"] : [] }), name: named }];
  }
  // A stick of butter is butter too: stuff has no shape but the one that it is given.
  const isStuff =
    inner?.article === "none" &&
    isKind(inner, "food", "drink") &&
    !isKind(outer, "building", "tool", "weapon", "being");
  // So is a coat of paint paint, and a blanket of snow snow.
  const isSpread =
    inner?.article === "none" &&
    SPREADS.test(outer.head) &&
    !isKind(inner, "idea", "cloth", "warm garment", "enchantment");
  if (isSpread && !(outer.head === "wall" && hasBody(inner)))
    return inners.map((thing) => ({ ...thing, name: named, article: "a" }));
  // A string of sausages is sausages, and a stub of candle a candle: what can do nothing itself only counts the other.
  const several = inner && !after.endsWith(inner.head) && after.endsWith("s") && COLLECTIONS.test(outer.head);
  const onlyCounts = inner && (AMOUNTS.test(outer.head) || (outer.head === "stick" && isKind(inner, "explosive")));
  const crop = GROWING.test(outer.head) && inner && isKind(inner, "vegetable", "fruit") ? ["crop"] : [];
  if (several || onlyCounts)
    return inners.map((thing) => ({ ...thing, kinds: [...thing.kinds, ...crop], name: named, article: "a" }));
  if (ABSENCES.test(outer.head)) return [spoilt(outer, named)];
  const measure =
    outers.find((each) => isKind(each, "portion", "container")) ??
    (isStuff || (inner && isKind(outer, "spoon", "button", "gathering", "army", "crowd", "friendship", "nest"))
      ? outer
      : undefined);
  if (measure && inner) return inners.map((thing) => measuredOut(thing, measure, `${measure.name} of ${after}`));
  return outers.map((thing) => {
    if (inner && isFigure(inner)) return endowed(thing, inner, named);
    if (inner && isUnfitStuff(thing, inner) && !isKind(thing, "vehicle")) return spoilt(thing, named);
    // The ashes of a fire are not the fire.
    if (/^(ash|ashes|remains|wreck|wreckage|ruins?|memory)$/.test(thing.head)) return thing;
    const changed =
      lexicon.modify(thing, after) ??
      (isKind(thing, "building", "structure") ? lexicon.modify(thing, pluralize.singular(after)) : undefined);
    if (changed)
      return { ...(inner && hasBody(inner) && !changed.dud ? containing(changed, inner) : changed), name: named };
    if (!inner || isKind(thing, inner.kinds[0] ?? "")) return thing;
    // The roar of a lion is as good as the lion, to whatever fears one.
    if (isSign(thing)) return { ...containing(thing, inner), name: named };
    if (!hasBody(inner)) return endowed(blank(thing), inner, named);
    return isKind(inner, "food", "substance", "plant") && !isAlive(thing) ? containing(thing, inner) : thing;
  });
}

/** A drop of something is too little to be much use, and a herd is more use than one. */
function measuredOut(thing: Thing, measure: Thing, name: string): Thing {
  const counted: Thing = { ...thing, name, article: "a" };
  if (measure.size < 2)
    return { ...counted, size: Math.min(thing.size, measure.size), shrunk: thing.size >= 4 || undefined };
  return isAlive(thing) && measure.size >= 6 ? overlay(counted, { strengthen: 1 }) : counted;
}

function isSign(thing: Thing): boolean {
  return isKind(thing, "noise", "stench", "scent", "light", "breath");
}

/** Somebody from myth or story, whose belongings share their powers. */
function isFigure(thing: Thing): boolean {
  return isAlive(thing) && thing.article === "none" && thing.rarity !== "mundane";
}

/** The longest known ending is the thing, and the words before it change it where they can. */
function readModified(lexicon: Lexicon, text: string, find: Find): Thing[] {
  const words = text.split(" ");
  // In "a cockerel crowing" and "a dog asleep", the last word says what the thing is doing.
  const doing = words.at(-1) ?? "";
  const doer = lookUp(lexicon, words.at(-2) ?? "")[0];
  const trails =
    /(ing|ed|asleep|alight|ablaze|unlit)$/.test(doing) &&
    lookUp(lexicon, text).length === 0 &&
    lexicon.written(doing).every((each) => !hasBody(each));
  if (trails && doer && hasBody(doer) && !lexicon.isAdjective(words.at(-2) ?? ""))
    return readModified(lexicon, words.slice(0, -1).join(" "), find).map(
      (thing) => lexicon.modify(thing, doing) ?? thing,
    );
  for (let start = 0; start < words.length; start += 1) {
    const heads = literally(lexicon, words.slice(start).join(" "), find);
    const before = words.slice(0, start);
    if (heads.length === 0) continue;
    // In "a wolf pack" and "Rudolph the reindeer", the last word is not the one that matters.
    const leading = start > 0 ? lexicon.written(before.join(" ").split(" the")[0] ?? "")[0] : undefined;
    if (leading && before.includes("the") && isAlive(leading)) return [leading];
    if (leading && heads[0] && isKind(heads[0], "flock", "heap", "wad", "squad") && !lexicon.isAdjective(leading.head))
      return [leading];
    // A candle end is a candle, and a giant's hand has the giant behind it.
    const whole = lexicon.written(before.at(-1)?.replace(/['’]s$/, "") ?? "")[0];
    const owner = before.map((word) => /^(.+)['’]s$/.exec(word)?.[1]).flatMap((word) => lexicon.written(word ?? ""))[0];
    if (whole && /^(end|stub)s?$/.test(words.at(-1) ?? "")) return readModified(lexicon, before.join(" "), find);
    if (
      owner &&
      isAlive(owner) &&
      owner.size >= 6 &&
      /^(hand|arm|back|shoulders?|palm|neck|trunk)$/.test(words.at(-1) ?? "")
    )
      return [owner];
    // "A deep slow breath" is a deep breath.
    const split =
      start >= 2 && lexicon.isAdjective(before.at(-1) ?? "")
        ? lexicon.written([before.at(-2), ...words.slice(start)].join(" "))
        : [];
    if (split.length > 0) return split.map((head) => describeAll(lexicon, head, before.toSpliced(-2, 1)));
    const adjunct = lexicon.written(before.at(-1) ?? "")[0];
    return narrowed(lexicon, heads, adjunct).map((head) => describeAll(lexicon, flavoured(lexicon, head), before));
  }
  return text.includes("-") ? readModified(lexicon, text.replaceAll("-", " "), find) : [];
}

/** A noun before a word says which meaning is meant: a tulip bulb gives no light, and a road atlas is no titan. */
function narrowed(lexicon: Lexicon, heads: Thing[], adjunct: Thing | undefined): Thing[] {
  if (!adjunct || lexicon.isAdjective(adjunct.head)) return heads;
  const growing = (thing: Thing): boolean => isKind(thing, "plant", "vegetable");
  const plants = growing(adjunct) ? [...heads, ...lexicon.listed(heads[0]?.head ?? "")].filter(growing) : [];
  const ordinary = heads.filter((head) => !isFigure(head));
  return plants.length > 0 ? plants : ordinary.length > 0 ? ordinary : heads;
}

/** Applies the words before a name from the nearest outward, taking two as one where they are: "burnt out", "holy water". */
function describeAll(lexicon: Lexicon, thing: Thing, words: readonly string[]): Thing {
  const last = words.at(-1);
  if (last === undefined) return thing;
  for (let start = 0; start < words.length; start += 1) {
    const owner = lexicon.written(
      words
        .slice(start)
        .join(" ")
        .replace(/['’]s$/, ""),
    )[0];
    if (owner && isFigure(owner) && !lexicon.isAdjective(last))
      return describeAll(lexicon, endowed(thing, owner, `${owner.head}'s ${thing.name}`), words.slice(0, start));
  }
  const two = words.slice(-2).join(" ");
  const paired = words.length > 1 && (lexicon.isAdjective(two) || isStuff(lexicon.written(two)[0]));
  return describeAll(lexicon, describe(lexicon, thing, paired ? two : last), words.slice(0, paired ? -2 : -1));
}

const isStuff = (thing: Thing | undefined): boolean => thing !== undefined && isKind(thing, "substance");

function describe(lexicon: Lexicon, thing: Thing, word: string): Thing {
  const name = `${word} ${thing.name}`;
  const noun = lexicon.written(word)[0];
  const modified = lexicon.modify(thing, word);
  if (modified) return modified;
  const flavour = /(\w{4,}?)k?y$/.exec(word)?.[1];
  const stuff = flavour && !noun ? lexicon.written(flavour)[0] : undefined;
  if (stuff && isKind(stuff, "food", "seasoning", "herb")) return { ...containing(thing, stuff), name };
  const [, model] = /^(\w+)-sized?$/.exec(word) ?? [];
  const like = model && lookUp(lexicon, model)[0];
  if (like) return resized(thing, like.size, name);
  const owner = /['’]s$/.test(word) ? lexicon.written(word.slice(0, -2))[0] : undefined;
  // A beekeeper's smoker is for whatever the beekeeper is good against.
  const isToolOfTrade = owner && isKind(owner, "person") && isKind(thing, "tool", "device", "weapon", "instrument");
  if (owner) return isSign(thing) || isToolOfTrade ? { ...containing(thing, owner), name } : thing;
  if (!isKind(thing, "enchantment")) return (noun && compounded(thing, noun, name)) ?? thing;
  const source =
    lookUp(lexicon, word)[0] ?? lexicon.feat(word.replace(/ing$/, "")) ?? lexicon.feat(word.replace(/ing$/, "e"));
  return source ? endowed(blank(thing), source, name) : thing;
}
