export interface Spell {
  readonly id: string;
  readonly name: string;
  /** Also the chaos that it needs. */
  readonly level: number;
  /** A casting total in here, or under it, is madness. */
  readonly bracket: readonly [bottom: number, top: number];
  readonly does: string;
  /** What it is to the referee, if it can be tried on an obstacle or a foe. */
  readonly thing?: string;
  /** Where it has anything to work on. */
  readonly where: "anywhere" | "dream" | "place" | "target";
}

function spell(id: string, name: string, level: number, where: Spell["where"], does: string, thing?: string): Spell {
  return { id, name, level, bracket: [level - 5, level + 4], where, does, thing };
}

const LIST: readonly Spell[] = [
  spell("sleep", "Sleep", 1, "target", "lulls a sentry, or a small foe", "sleep spell"),
  spell("rouse", "Rouse", 1, "dream", "wakes you, and costs no Memory"),
  spell("witchlight", "Witchlight", 1, "target", "shines", "lantern"),
  spell("unlatch", "Unlatch", 2, "target", "opens locks", "skeleton key"),
  spell("lodestone", "Lodestone", 2, "place", "your next journey cannot miss"),
  spell("knot", "Knotted Handkerchief", 2, "dream", "keep one more page of notes tonight"),
  spell("composure", "Composure", 2, "anywhere", "ends emotions and reeling"),
  spell("fireball", "Fireball", 3, "target", "4d6 damage, or burns a way", "fireball"),
  spell("assay", "Assay", 3, "place", "tells this memory's age"),
  spell("mend", "Mend", 3, "anywhere", "restores 2d4 Ego, or health"),
  spell("touchstone", "Touchstone", 4, "dream", "tests tonight's notes"),
  spell("summoning", "Summon a Servant", 4, "anywhere", "it fights, or fetches you from madness"),
  spell("recollect", "Recollect", 4, "dream", "restores 2d4 Memory"),
  spell("cure-madness", "Cure Madness", 5, "anywhere", "ends a madness"),
  spell("teleport", "Teleport", 5, "anywhere", "into or out of Madness, or a sure journey"),
  spell("augury", "Augury", 6, "anywhere", "a prophecy"),
  spell("reprieve", "Reprieve", 6, "anywhere", "every deadline moves 3 days"),
  spell("unmake", "Unmake", 7, "target", "ends any foe or obstacle"),
  spell("yesterday", "Yesterday", 7, "place", "makes this memory fresh and real"),
  spell("far-door", "The Far Door", 7, "place", "opens on the Far Realm"),
];

export const SPELLS: ReadonlyMap<string, Spell> = new Map(LIST.map((each) => [each.id, each]));

/** What a sorcerer knows at the start, which is just as much as is safe. */
export const FIRST_SPELLS: readonly string[] = ["sleep", "rouse"];
