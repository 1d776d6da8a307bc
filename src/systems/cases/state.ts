import * as v from "valibot";
import type { SceneBase } from "../../engine/scene-kinds.ts";
import { between, Count, Text, Texts } from "../../engine/schema.ts";
import { AGES, type Age } from "../dream/vocabulary.ts";

export const FLAWS = ["stale", "twin", "hallucination", "bluff", "expected", "salted"] as const;

export const MARKS = ["trusted", "doubted"] as const;
export type Mark = (typeof MARKS)[number];

export const Note = v.object({
  id: Count,
  day: Count,
  question: Text,
  /** What its source took the answer to be. A note of a sign shows only that answer's `value`. */
  answer: Text,
  sign: v.optional(Text),
  value: v.optional(Text),
  text: Text,
  /** The scene it came from, or null for the clue that dawn brings. */
  place: v.nullable(Text),
  saw: Texts,
  /** Why it is false, if it is. Secret until the question is answered. */
  flaw: v.nullable(v.picklist(FLAWS)),
  age: v.picklist(AGES),
  detail: between(1, 3),
  struck: v.boolean(),
  /** The id of the first note that its visit could have made. One visit's notes are carried out together. */
  visit: v.optional(Count),
  /** It was made by day, and so takes up none of the room for a night's notes. */
  awake: v.optional(v.literal(true)),
  /** What the dreamer had gone to sleep suspecting. */
  suspected: v.optional(Text),
  mark: v.optional(v.picklist(MARKS)),
});
export type Note = v.InferOutput<typeof Note>;

export const Job = v.object({
  id: Text,
  status: v.picklist(["open", "closed", "late"]),
  due: Count,
  /** One for each question, in order. */
  truths: v.array(v.object({ question: Text, truth: Text, former: Text, said: v.nullable(Text) })),
  /** Its file has changed since it was taken, and the player has yet to be told. */
  revised: v.optional(v.literal(true)),
});
export type Job = v.InferOutput<typeof Job>;
export type Truth = Job["truths"][number];

const Candidate = v.object({ question: Text, answer: Text });
export type Candidate = v.InferOutput<typeof Candidate>;

/** What has been gathered, and what the player has made of it. A case's entries go when it closes. */
const Casebook = v.object({
  /** The candidates that were not known at the start, and have since been heard of. */
  heard: v.array(Candidate),
  learned: v.array(v.object({ ...Candidate.entries, sign: Text, text: Text })),
  struckOut: v.array(Candidate),
  pencilled: v.array(Candidate),
  hints: v.array(v.object({ question: Text, text: Text })),
  /** An account that is being given. A blank's `cited` is missing until a note, or none, has been picked for it. */
  verdict: v.array(v.object({ ...Candidate.entries, cited: v.optional(v.nullable(Count)) })),
});
export type Casebook = v.InferOutput<typeof Casebook>;

export function emptyCasebook(): Casebook {
  return { heard: [], learned: [], struckOut: [], pencilled: [], hints: [], verdict: [] };
}

const Reckoning = v.object({
  question: Text,
  right: v.boolean(),
  proved: v.boolean(),
  truth: Text,
  notes: v.array(Note),
  /** No answer was given in time. */
  late: v.optional(v.literal(true)),
  wronged: v.optional(Text),
});
export type Reckoning = v.InferOutput<typeof Reckoning>;

/** An account that has been given. `levelFor` names the dreamer to whom it is worth a level. */
const LedgerEntry = v.object({
  case: Text,
  day: Count,
  account: v.optional(Text),
  blanks: v.array(Reckoning),
  levelFor: v.optional(Text),
});

export const CASES_FIELDS = {
  jobs: v.array(Job),
  /** The cases that this campaign drew, and the day that each client comes. Null until they are drawn. */
  docket: v.nullable(v.array(v.object({ id: Text, day: Count }))),
  /** What the game's setup asked for: the case to open with, and either one pack's cases or that case alone. */
  campaign: v.optional(
    v.object({
      first: Text,
      pack: v.optional(Text),
      alone: v.optional(v.literal(true)),
      /** The case that opens a first game is left out. */
      another: v.optional(v.literal(true)),
    }),
  ),
  /** The question just answered, until the client's scene is over and it can go in the ledger. */
  answered: v.nullable(Text),
  /** The verdicts whose reckoning is waiting for morning. */
  ledger: v.array(LedgerEntry),
  /** What the journal says that the player knows. */
  lore: Texts,
  notes: v.array(Note),
  nextNote: Count,
  casebook: Casebook,
};

export interface Answer {
  readonly id: string;
  readonly text: string;
  readonly omen?: string;
  /** Its value for each of the question's signs. */
  readonly shows?: Readonly<Record<string, string>>;
  /** It can be true only if each of these earlier questions has one of these answers. */
  readonly only?: readonly { readonly question: string; readonly answers: readonly string[] }[];
  /** It is not in the casebook until a scene speaks of it. */
  readonly unheard?: true;
}

/** Something that can be seen of an answer without naming it, such as the state of a person's arms. */
export interface Sign {
  readonly id: string;
  /** A note's wording, with ___ where the value goes. */
  readonly note: string;
  /** Anyone knows each candidate's value. Otherwise it has to be learned. */
  readonly plain?: true;
}

/** One blank. */
export interface Question {
  readonly id: string;
  readonly text: string;
  /** A note's wording, with ___ where the answer goes. */
  readonly note: string;
  /** Memories of this age or older are from before the fact changed. */
  readonly changed: Age | "never";
  readonly answers: readonly Answer[];
  readonly signs?: readonly Sign[];
  /** It asks what another question's answer used to be, and so is answered by that one's old memories. */
  readonly formerly?: string;
  /** Earlier questions whose answer this one's cannot be the same as. */
  readonly unlike?: readonly string[];
  /** To name somebody wrongly here does them harm. */
  readonly accuses?: true;
  /** A place that goes on the map once a note of this is kept. */
  readonly opens?: string;
  /** A sign that dawn shows to whoever suffers the night. */
  readonly dawn?: string;
}

/** Where a case comes in a campaign. */
export const ORDERS = ["first", "drawn", "last", "always"] as const;

export interface Case extends SceneBase {
  readonly kind: "case";
  readonly client: string;
  readonly order: (typeof ORDERS)[number];
  /** Its client comes only once all of the first are so, and only while none of the second is. */
  readonly needs?: readonly string[];
  readonly unless?: readonly string[];
  /** Coin for each question answered with proof. */
  readonly pay: number;
  readonly days: number;
  readonly places: readonly string[];
  readonly known: readonly string[];
  readonly questions: readonly Question[];
  /** Each has blanks like [jar], whose questions are asked together. A question in none is asked by itself. */
  readonly accounts?: readonly string[];
}
