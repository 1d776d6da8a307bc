import { type Inquiry, inquiries } from "../cases.ts";
import { score } from "../dreamer.ts";
import { addOnce } from "../knowledge.ts";
import type { Table } from "../table.ts";

/** The question that a prophecy would answer. Each case yields only one. */
export function unforetold({ world, atlas }: Pick<Table, "world" | "atlas">): Inquiry | undefined {
  return inquiries(world, atlas).find(({ job }) => !world.prophecies.some((prophecy) => prophecy.case === job.id));
}

/** A prophecy is always true, and is kept only on a d20 of the memory score or less. With no case to tell of, it tells of the larger story. */
export function prophesy(table: Table): void {
  const { world } = table;
  const [roll, under] = [table.dice.d(20), score(world.dreamer, "intelligence")];
  const inquiry = roll <= under ? unforetold(table) : undefined;
  const silent = world.dreamer.madness?.state === "catatonic";
  const text = inquiry ? omenOf(inquiry) : null;
  if (inquiry && text)
    world.prophecies.push({ case: inquiry.job.id, question: inquiry.question.id, text, spoken: silent ? null : true });
  if (!silent) addOnce(world.facts, "raved");
  table.emit({ type: "prophecy", roll, under, success: roll <= under, text });
}

/** An answer whose writer gave it no omen is spelt out in part. */
function omenOf({ file, question, truth }: Inquiry): string {
  const answer = question.answers.find(({ id }) => id === truth.truth);
  const word = answer?.text.split(" ").at(-1) ?? "";
  return (
    answer?.omen ??
    `What ${file.client} wants ends in a word of ${word.length} letters, whose last is ${word.slice(-1).toUpperCase()}.`
  );
}
