// A bot's own casebook: the jobs that it is on, its notes, and what it has learned by day.

import type { Dice } from "../../engine/dice.ts";
import type { Frame, FrameChoice } from "../../engine/frame.ts";
import { present } from "../../engine/lists.ts";
import { accountsOf } from "../../systems/cases/accounts.ts";
import type { Question } from "../../systems/cases/state.ts";
import type { Answers } from "../solver/draws.ts";
import { questionIn } from "../solver/reach.ts";
import { type Belief, BotVisit } from "./belief.ts";
import { type BotName, best, choiceData } from "./bot.ts";
import type { Crib } from "./crib.ts";
import { type Evidence, Inquiry, shownBy } from "./inquiry.ts";
import { type Reading, valueIn } from "./reading.ts";

interface BotNote extends Reading {
  /** The game numbers notes in the order that they are made. */
  readonly id: number;
  readonly text: string;
  readonly question: Question;
  readonly visit: BotVisit;
  readonly saw: readonly string[];
  /** All that its words could still mean. With more than one, it is no evidence of any. */
  readonly meanings: readonly Reading[];
}

const ASSUMING_ALL = (): boolean => true;

export class BotNotebook {
  visit = new BotVisit("");
  /** Findings, such as "about:who.ann.arms", "heard:who.ann" and "lead:ferry". */
  learned = new Set<string>();
  private learnedByBedtime = new Set<string>();
  private readonly inquiries = new Map<string, Inquiry>();
  private kept: BotNote[] = [];
  private tonight: BotNote[] = [];
  private picked: BotNote[] = [];
  private verdict: Record<string, string> = {};
  private notesMade = 0;
  /** How many pages of notes it has found that it can carry. */
  private room = 2;
  private isAsleep = false;
  private suspicion: string | undefined;
  private readonly givenUp = new Set<string>();
  private lacks: Set<string> | undefined;

  constructor(
    readonly temper: Exclude<BotName, "random">,
    readonly crib: Crib,
    private readonly dice: Dice,
  ) {}

  read({ events }: Frame): void {
    for (const event of events) {
      this.lacks = undefined;
      if (event.type === "job") this.open(event.case);
      if (event.type === "answer") this.close(event.question);
      if (event.type === "sleep" || event.type === "amnesia") Object.assign(this, { tonight: [], picked: [] });
      if (event.type === "sleep") this.isAsleep = true;
      if (event.type === "sleep" || (event.type === "episode" && !this.isAsleep))
        this.learnedByBedtime = new Set(this.learned);
      if (event.type === "amnesia" || event.type === "lost") this.learned = new Set(this.learnedByBedtime);
      if (event.type === "wake" || event.type === "morning")
        Object.assign(this, { isAsleep: false, suspicion: undefined });
      if (event.type === "morning") this.tonight = [];
      if (["wake", "morning", "night"].includes(event.type)) this.visit = new BotVisit("");
      if (event.type === "arrive") this.visit = new BotVisit(event.place, this.suspicion);
      if (event.type === "landmark") this.visit = new BotVisit(event.scene);
      if (event.type === "episode") this.isAsleep = true;
      if (event.type === "learn-spell") this.learned.add(`learn:${event.spell}`);
      if (event.type === "carry") this.learned.add(`fact:carrying-${event.id}`);
      if (event.type === "detail")
        this.visit.see(event.text, this.crib.study(this.visit.place).tells.get(event.text), this.dice);
      if (event.type === "note") this.note(event.case, event.text, event.saw);
      if (event.type === "note" || event.type === "detail") this.placeNotes();
      if (event.type === "keep") this.carryOut(event.kept, event.faded);
      if (event.type === "lead") this.learned.add(`lead:${event.place}`);
      if (event.type === "candidate" || event.type === "about")
        this.learned.add(`heard:${event.question}.${event.answer}`);
      if (event.type === "about") this.learned.add(`about:${event.question}.${event.answer}.${event.sign}`);
    }
  }

  suspect(answer: string | undefined): void {
    this.suspicion = answer;
  }

  /** A sign that it has flinched from is not there a second time. */
  giveUp(clue: string): void {
    this.givenUp.add(`clue:${clue}`);
    this.lacks = undefined;
  }

  /** A job can end without an answer. */
  keepOnly(cases: readonly string[]): void {
    for (const id of this.inquiries.keys()) if (!cases.includes(id)) this.inquiries.delete(id);
    this.lacks = undefined;
  }

  /** The questions whose clues are wanted. */
  get questions(): Question[] {
    return [
      ...new Set([...this.inquiries.values()].flatMap(({ observations }) => observations.map(({ source }) => source))),
    ];
  }

  /** Whether something that a scene holds is worth going for, in a memory of any age or in the one that it is in. */
  wants(finding: string, when: "ever" | "here" = "ever"): boolean {
    const [tag = "", id = ""] = finding.split(":");
    if (["learn", "lead", "fact"].includes(tag)) return this.isKey(finding);
    if (!["about", "heard", "clue"].includes(tag)) return false;
    const asked = questionIn(finding);
    const question = this.questions.find(({ id }) => id === asked);
    if (!question || (this.temper === "hasty" && this.hasNoteOn(question))) return false;
    if (tag === "about") return !this.learned.has(finding);
    if (tag === "heard")
      return !this.learned.has(finding) && question.answers.some((each) => each.unheard && id.endsWith(`.${each.id}`));
    const times = when === "ever" ? ["clue", "old"] : [this.beliefIn(this.visit, question)];
    return tag === "clue" && times.some((time) => this.lacking.has(`${time}:${id}`));
  }

  needOf(scene: string): number {
    const isDream = this.crib.catalogue.find("place", scene) !== undefined;
    const all = [...this.crib.holds(scene), ...this.crib.gives(scene)];
    return all.filter((each) => this.wants(each, isDream ? "ever" : "here")).length;
  }

  /** Whether dawn would show a sign that is lacking. */
  get wantsDawn(): boolean {
    const hasSeen = (clue: string): boolean => this.kept.some((note) => note.clue === clue && note.visit.place === "");
    return this.questions.some(({ id, dawn }) => dawn && this.wants(`clue:${id}.${dawn}`) && !hasSeen(`${id}.${dawn}`));
  }

  /** Whether it opens the way to a clue that is lacking. */
  private isKey(finding: string): boolean {
    if (this.learned.has(finding)) return false;
    const isLacked = (scene: string): boolean =>
      this.crib.holds(scene).some((each) => each.startsWith("clue:") && this.wants(each));
    return [...this.inquiries.values()].some(({ file }) =>
      this.crib.locksOf(file).some(({ scene, keys }) => keys.includes(finding) && isLacked(scene)),
    );
  }

  get wantsMarkedClueHere(): boolean {
    return this.crib
      .holds(this.visit.place)
      .some((each) => !each.includes(".") && this.questions.some(({ id }) => each === `clue:${id}`));
  }

  /** Whether this place has something that is lacking, on the other side of the time when things changed. */
  wantsAnother(leaning: "older" | "newer"): boolean {
    const [here, there] = leaning === "older" ? ["clue", "old"] : ["old", "clue"];
    const { stages } = this.crib.study(this.visit.place);
    return this.crib.holds(this.visit.place).some((each) => {
      const when = stages.get(each.replace(/^clue:/, ""));
      if (when && this.lacking.has(each) && this.visit.liesBeyond(when, leaning)) return true;
      const question = this.questions.find(({ id }) => id === questionIn(each));
      return question && this.beliefIn(this.visit, question) === here && this.lacking.has(each.replace(/^clue/, there));
    });
  }

  get trustedTonight(): number {
    return new Set(this.evidence(this.tonight).map(({ finding }, at) => (finding.includes(".") ? finding : at))).size;
  }

  /** It lacks something that travel could find, and has room to carry it home. */
  get isEager(): boolean {
    if (this.temper === "hasty") return this.tonight.length === 0;
    const atDawn = this.questions.map(({ id, dawn }) => `clue:${id}.${dawn}`);
    const pages = new Set(this.tonight.filter((note) => this.evidence([note]).length > 0).map(({ visit }) => visit));
    return pages.size < this.room && [...this.lacking].some((each) => !atDawn.includes(each));
  }

  isSure(file: string): boolean {
    const inquiry = this.inquiries.get(file);
    if (!inquiry) return false;
    if (this.temper === "hasty")
      return inquiry.observations.some(({ source }) => this.kept.some(({ question }) => question === source));
    const evidence = this.evidence(this.kept);
    const likeliest = inquiry.ranked(evidence, this.knows)[0]?.account ?? {};
    const canName = ({ id, formerly, answers }: Question): boolean =>
      !answers.find((each) => each.id === likeliest[id])?.unheard ||
      this.learned.has(`heard:${formerly ?? id}.${likeliest[id]}`);
    return inquiry.lacking(evidence, this.knows).every((each) => !this.isSought(each)) && inquiry.blanks.every(canName);
  }

  /** How well the notes suit the best account that has this answer in it. */
  favour(file: string, answer: string): number {
    const inquiry = this.inquiries.get(file);
    const has = (account: Answers): boolean =>
      inquiry?.blanks.some(({ id, formerly }) => !formerly && account[id] === answer) ?? false;
    return inquiry?.ranked(this.evidence(this.kept), this.knows).find(({ account }) => has(account))?.score ?? 0;
  }

  /** The page with most notes that are believed and lacking, above all those got at a stake, or whose sign it has no note of. */
  keep(choices: readonly FrameChoice[]): FrameChoice | undefined {
    const pageFor = ({ id }: FrameChoice): BotNote[] => {
      const first = this.tonight.find((note) => id === `keep:${note.id}`);
      return this.tonight.filter(({ visit }) => visit === first?.visit);
    };
    const lacking = this.lackingWith([...this.kept, ...this.picked]);
    const had = this.evidence([...this.kept, ...this.picked]).map(({ finding }) => finding);
    const worthOf = (note: BotNote): number => {
      const [evidence] = this.evidence([note]);
      if (!evidence) return 0;
      const isDear = note.visit.place === "" || this.crib.study(note.visit.place).routes.has(`staked:${note.clue}`);
      return 1 + (isDear ? 4 : 2) * Number(lacking.has(evidence.finding)) + Number(!had.includes(evidence.finding));
    };
    const choice = best(this.dice, choices, (each) => pageFor(each).reduce((sum, note) => sum + worthOf(note), 0));
    if (choice) this.picked.push(...pageFor(choice));
    return choice;
  }

  /** The best answer that goes with those already given. */
  answer(file: string, choices: readonly FrameChoice[]): FrameChoice | undefined {
    const blank = (choices[0] && choiceData(choices[0]).question) ?? "";
    const given = Object.entries(this.verdict).filter(([id]) => id !== blank);
    const ranked = (this.inquiries.get(file)?.ranked(this.evidence(this.kept), this.knows) ?? []).filter(
      ({ account }) => given.every(([id, answer]) => account[id] === answer),
    );
    const choice = best(
      this.dice,
      choices,
      (each) => ranked.find(({ account }) => account[blank] === choiceData(each).of)?.score ?? -1,
    );
    this.verdict[blank] = (choice && choiceData(choice).of) ?? "";
    return choice;
  }

  cite(file: string, choices: readonly FrameChoice[]): FrameChoice | undefined {
    const blank = (choices[0] && choiceData(choices[0]).question) ?? "";
    const observations = this.inquiries.get(file)?.observations.filter((each) => each.blank === blank) ?? [];
    const likeliest = this.inquiries.get(file)?.ranked(this.evidence(this.kept), this.knows)[0]?.account;
    return best(this.dice, choices, ({ id }) => {
      const note = this.kept.find((each) => id === `cite:${each.id}`);
      const value = note && valueIn(note, { ...likeliest, ...this.verdict });
      const fits = observations.find(
        (each) => each.finding.endsWith(`:${note?.clue}`) && shownBy(each, this.verdict[blank] ?? "") === value,
      );
      if (!note || !fits) return id === "cite-nothing" ? 0 : -1;
      return this.evidence([note])[0]?.finding === fits.finding ? 2 : 1;
    });
  }

  private readonly knows = (about: string): boolean => this.learned.has(about);

  /** What is not yet known of the candidates is no reason to dream again. */
  private get lacking(): Set<string> {
    this.lacks ??= this.lackingWith([...this.kept, ...this.tonight]);
    return this.lacks;
  }

  private lackingWith(notes: readonly BotNote[]): Set<string> {
    const evidence = this.evidence(notes);
    const all = [...this.inquiries.values()].flatMap((inquiry) => inquiry.lacking(evidence, ASSUMING_ALL));
    return new Set(all.filter((finding) => this.isSought(finding)));
  }

  /** One who takes every memory for a fresh one would never know that they had found an old one. */
  private isSought(finding: string): boolean {
    return !this.givenUp.has(finding) && (this.temper === "careful" || !finding.startsWith("old:"));
  }

  private beliefIn(visit: BotVisit, question: Question, saw?: readonly string[]): Belief {
    return this.temper === "careful" ? visit.belief(question, saw) : "clue";
  }

  private evidence(notes: readonly BotNote[]): Evidence[] {
    const bearing = new Set(
      [...this.inquiries.values()].flatMap(({ observations }) => observations.map(({ finding }) => finding)),
    );
    // Two notes of one sign from one visit are one witness.
    const apart = notes.filter(
      (note, at) => notes.findIndex(({ visit, clue }) => visit === note.visit && clue === note.clue) === at,
    );
    return apart
      .filter(({ meanings }) => meanings.length === 1)
      .map(({ visit, question, saw, clue, value, turn }) => ({
        finding: `${this.beliefIn(visit, question, saw)}:${clue}`,
        value,
        turn,
      }))
      .filter(({ finding }) => bearing.has(finding));
  }

  private hasNoteOn(question: Question): boolean {
    const inquiry = [...this.inquiries.values()].find(({ file }) => file.questions.includes(question));
    return [...this.kept, ...this.tonight].some((note) =>
      inquiry?.observations.some(({ source }) => source === note.question),
    );
  }

  private open(id: string, account = 0): void {
    const file = this.crib.catalogue.find("case", id);
    const blanks = file && accountsOf(file)[account]?.blanks;
    if (file && blanks) this.inquiries.set(id, new Inquiry(file, blanks));
    else this.inquiries.delete(id);
  }

  private close(question: string): void {
    const { file } = [...this.inquiries.values()].find(({ blanks }) => blanks.some(({ id }) => id === question)) ?? {};
    if (file)
      this.open(file.id, accountsOf(file).findIndex(({ blanks }) => blanks.some(({ id }) => id === question)) + 1);
    this.kept = this.kept.filter((note) => note.question.id !== question);
    this.verdict = {};
  }

  private note(id: string, text: string, saw: readonly string[]): void {
    this.notesMade += 1;
    const file = this.crib.catalogue.find("case", id);
    const readings = file ? this.crib.read(file, text, this.visit.place) : [];
    const newest = readings.find(({ stages }) => stages?.includes("days")) ?? readings[0];
    const meanings = this.temper === "careful" ? readings : present([newest]);
    const [reading] = meanings;
    const question = file?.questions.find((each) => each.id === questionIn(`:${reading?.clue}`));
    if (!reading || !question) return;
    for (const { clue } of readings) this.visit.noted.add(clue);
    (this.isAsleep ? this.tonight : this.kept).push({
      ...reading,
      id: this.notesMade,
      text,
      question,
      visit: this.visit,
      saw,
      meanings,
    });
  }

  /** A note that could be of several stages of an event is settled once the visit has been dated. */
  private placeNotes(): void {
    this.tonight = this.tonight.map((note) => {
      const meanings = note.visit.meanings(note.meanings);
      const [reading] = meanings;
      const question = this.questions.find(({ id }) => id === questionIn(`:${reading?.clue}`));
      return question && meanings.length < note.meanings.length ? { ...note, ...reading, question, meanings } : note;
    });
  }

  private carryOut(texts: readonly string[], faded: number): void {
    const left = [...new Set([...this.picked, ...this.tonight])];
    const before = this.kept.length;
    for (const text of texts) {
      const at = left.findIndex((note) => note.text === text);
      if (at >= 0) this.kept.push(...left.splice(at, 1));
    }
    const pages = new Set(this.kept.slice(before).map(({ visit }) => visit)).size;
    this.room = faded > 0 ? pages : Math.max(this.room, pages);
    Object.assign(this, { tonight: [], picked: [] });
  }
}
