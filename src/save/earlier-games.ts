// What a player has met in the games in their save folder, for a new one to steer clear of.

import * as v from "valibot";
import { Text } from "../engine/schema.ts";
import * as disk from "./disk.ts";
import type { SaveFile } from "./folder.ts";
import { TurnHistory } from "./history.ts";
import { readSave } from "./reading.ts";

/** Each save carries forward what was seen before it, so the latest few speak for the rest. */
const MOST_READ = 12;
const VISIT = "visit:";

const Listed = v.array(v.object({ id: Text }));
/** All that is needed of a world, of any shape. */
const Past = v.object({ jobs: Listed, docket: v.nullish(Listed), tallies: v.record(Text, v.number()) });

/** `files` come latest first. One that cannot be read is passed over. */
export function seenIn(files: readonly SaveFile[]): string[] {
  const seen: string[] = [];
  for (const { path, movedTo } of files.slice(0, MOST_READ))
    disk.succeeds(() => seen.push(...scenesOf(movedTo ?? path)));
  return [...new Set(seen)].sort();
}

/** A client who was heard and turned away has left their case unspoilt. */
function scenesOf(path: string): string[] {
  const save = readSave(path);
  const { jobs, docket, tallies } = v.parse(Past, new TurnHistory(save.backwards()).scene()?.checkpoint.world);
  const visited = Object.keys(tallies).flatMap((key) =>
    key.startsWith(VISIT) && tallies[key] ? key.slice(VISIT.length) : [],
  );
  return [
    ...(save.header.setup.seen ?? []),
    ...jobs.map(({ id }) => id),
    ...visited.filter((scene) => !docket?.some(({ id }) => id === scene)),
  ];
}
