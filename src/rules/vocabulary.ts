/** The closed sets of words that rules, scenes and saves share. Each word is a permanent id. */

export const STATS = ["memory", "imagination", "ego"] as const;
export type Stat = (typeof STATS)[number];

export const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;
export type Ability = (typeof ABILITIES)[number];

export const CALLINGS = ["thief", "bard", "sorcerer", "paladin", "mist-priest", "seeker"] as const;
export type CallingId = (typeof CALLINGS)[number];

export const SKILLS = ["locks", "persuade", "lore", "athletics", "heal", "track"] as const;
export type Skill = (typeof SKILLS)[number];

/** Youngest first, in the order of the die that picks one. */
export const AGES = ["days", "weeks", "months", "years", "decades", "ancient"] as const;
export type Age = (typeof AGES)[number];

export const EMOTIONS = ["disheartened", "hopeless", "frightened", "angry", "homesick", "lonely"] as const;
export type Emotion = (typeof EMOTIONS)[number];

export const DOMAINS = ["lammia", "ululo", "morcor"] as const;
export type Domain = (typeof DOMAINS)[number];

/** Mildest first, ten results to each. */
export const SYMPTOMS = ["delusion", "suspicion", "panic", "withdrawal", "fury", "disease", "dementia"] as const;
export type Symptom = (typeof SYMPTOMS)[number];

export const MOODS = ["cheerful", "safe", "quiet", "homely", "crowded", "impossible"] as const;
export type Mood = (typeof MOODS)[number];

/** What a keepsake can do for whoever has it. */
export const BOONS = ["notes", "time", "pay", "rent", "price", "health", "fortitude", "calm", "travel"] as const;
export type Boon = (typeof BOONS)[number];

/** Worst first. */
export const TIERS = ["poor", "somewhat", "well", "perfect"] as const;
export type Tier = (typeof TIERS)[number];

export const RARITIES = ["mundane", "unlikely", "magical"] as const;
export type Rarity = (typeof RARITIES)[number];

export const OBSTACLES = [
  "lock",
  "wall",
  "height",
  "gap",
  "water",
  "darkness",
  "fire",
  "cold",
  "guard",
  "crack",
  "weight",
  "bonds",
  "buried",
  "distance",
  "pursuit",
  "sorrow",
] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export function isOneOf<Word extends string>(words: readonly Word[], word: string): word is Word {
  return (words as readonly string[]).includes(word);
}
