import { answerText, closeJob, inquiryOf, overdue, takeJob } from "../../src/rules/cases.ts";
import { copyOf } from "../../src/rules/copy.ts";
import * as days from "../../src/rules/days.ts";
import { firstCase } from "../../src/rules/docket.ts";
import { newDreamer, rollAbilities } from "../../src/rules/dreamer.ts";
import { type Answers, as, type Input, type Turn } from "../turn.ts";

export function rollDreamer(turn: Turn): void {
  const dreamer = newDreamer(turn.content.freshName(), turn.world.dreamer.calling, rollAbilities(turn.dice));
  turn.world.dreamer = dreamer;
  turn.emit({ type: "dreamer", name: dreamer.name, rolled: true });
}

export function takeDreamer(turn: Turn, input: Input): void {
  const { dreamer } = as(input, "CHOOSE");
  turn.world.dreamer = copyOf(dreamer);
  turn.emit({ type: "dreamer", name: dreamer.name, rolled: false });
}

/** A game opens with its first client at the door. */
export function hearKnock({ world, atlas }: Turn): void {
  world.scene = firstCase(atlas)?.id ?? "";
}

/** For a game that starts inside its first dream. */
export function takeFirstJob(turn: Turn): void {
  const file = firstCase(turn.atlas);
  if (file) takeJob(turn, file);
  turn.handover.bedtime = { aim: file?.places[0] ?? null };
}

export function dayBreaks(turn: Turn): void {
  turn.handover.justBack = turn.world.episode !== null;
  days.dayBreaks(turn);
}

export function setOff({ world }: Turn, input: Input): void {
  const { scene, time } = as(input, "VISIT");
  world.scene = scene;
  world.actions -= time;
}

export function missDeadline({ world, atlas, emit }: Turn): void {
  const job = overdue(world, atlas)?.job;
  if (!job) return;
  closeJob(world, job, "late");
  world.scene = job.id;
  emit({ type: "deadline" });
}

export function answerDoor({ world }: Turn): void {
  world.scene = world.doorstep.shift() ?? "";
}

export function openErrand(turn: Turn): void {
  turn.stage.begin("errand");
  turn.stage.open(turn.world.scene, caseAnswers(turn));
}

function caseAnswers({ world, atlas }: Turn): Answers {
  const job = world.jobs.find(({ id }) => id === world.scene);
  const inquiry = job && inquiryOf(atlas, job);
  if (!inquiry) return {};
  const { question, truth } = inquiry;
  const told = job.status === "late" && { answer: truth.truth, clue: answerText(question, truth.truth) };
  return { stage: job.status, question: question.id, ...told };
}

/** The dose at the front is the one that will be drunk. */
export function pourDose({ world }: Turn, input: Input): void {
  const { drug } = as(input, "POUR");
  world.doses = [drug, ...world.doses.toSpliced(world.doses.indexOf(drug), 1)];
}

export function takeAim({ world }: Turn, input: Input): void {
  world.aim = as(input, "AIM").aim;
}

export function takeDose({ world, content, handover }: Turn, input: Input): void {
  const mindset = input.type === "SLEEP" ? input.mindset : undefined;
  handover.bedtime = { drug: content.drug(world.doses.shift() ?? ""), aim: world.aim, mindset };
  world.aim = null;
}

export function openEnding(turn: Turn): void {
  const ending = turn.world.ending ?? "";
  turn.world.dream = null;
  turn.stage.begin("ended");
  turn.emit({ type: "ending", ending, good: turn.atlas.find("ending", ending)?.good ?? false });
  turn.stage.open(ending);
  const answers = turn.world.jobs.flatMap(({ truths }) => truths.filter(({ said }) => said !== null));
  const solved = answers.filter(({ said, truth }) => said === truth).length;
  turn.emit({ type: "tally", days: turn.world.day, answered: answers.length, solved });
}
