// Tells the story of a turn that has been played, from its record. It reads the world, and changes nothing.

import type { Cue, SharedRoll, Telling } from "./event-wording.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Line, say } from "./frame.ts";
import { present } from "./lists.ts";
import type { Happening, Situation, Turn } from "./turn.ts";
import { sceneVariables } from "./variables.ts";
import { type TallyKey, tallyOf, type World } from "./world.ts";

export interface Narration {
  readonly lines: readonly Line[];
  /** The recurring lines and tips that it drew on, for the next world to count. */
  readonly told: readonly TallyKey[];
  /** How many of those came before the turn's last checkpoint. */
  readonly toldByCheckpoint: number;
}

/** `closing` is told after the record: the introduction and tip of the menu that the turn ends at. */
export function narrate(turn: Situation & Pick<Turn, "record">, closing: readonly Telling[]): Narration {
  const { content, catalogue } = turn;
  const page = new Page(turn.world);
  let toldByCheckpoint = 0;
  for (const [at, happening] of turn.record.entries()) {
    if (happening.kind === "checkpoint") toldByCheckpoint = page.told.length;
    else if (happening.kind === "prose") page.add([say("prose", happening.text)], turn);
    else {
      const text = content.rulebook.text.get(happening.event.type);
      const then = { world: happening.world, content, catalogue };
      const stands = (telling: Telling): boolean => !("knot" in telling && isOusted(telling, turn.record.slice(at)));
      if (typeof text === "function") page.add(present(text(happening.event, then)).filter(stands), then);
    }
  }
  page.add(closing, turn);
  return { lines: [...page.lines, ...page.tips], told: page.told, toldByCheckpoint };
}

function isOusted({ givesWayTo, replacedBy }: Cue, later: readonly Happening[]): boolean {
  const placeOf = (type: string | undefined): number =>
    later.findIndex((each) => each.kind === "event" && each.event.type === type);
  const at = placeOf(givesWayTo);
  return placeOf(replacedBy) >= 0 || (at >= 0 && later.slice(at).some(({ kind }) => kind === "prose"));
}

class Page {
  readonly lines: Line[] = [];
  readonly tips: Line[] = [];
  readonly told: TallyKey[] = [];
  /** The line of the roll that the last event left open for its price. */
  private priced: number | undefined;

  constructor(private readonly world: World) {}

  add(tellings: readonly Telling[], situation: Situation): void {
    const { priced } = this;
    this.priced = undefined;
    const isHushed = situation.content.rulebook.ruleSets.some((each) => each.isHushed?.(situation));
    for (const telling of tellings) {
      if (isHushed && ("tip" in telling || "optional" in telling)) continue;
      if ("voice" in telling) this.lines.push(telling);
      else if ("knot" in telling) this.recite(telling, situation);
      else if ("shared" in telling) this.addRoll(telling, priced);
      else if (this.timesBefore(`tip:${telling.tip}`) === 0) this.tips.push(say("tip", telling.text));
    }
  }

  private addRoll({ shared, text, label = "" }: SharedRoll, priced: number | undefined): void {
    const { lines } = this;
    const last = lines.at(-1)?.text ?? "";
    if (shared === "awaits-price") this.priced = lines.length;
    if (shared === "price" && priced !== undefined) lines[priced] = say("roll", `${lines[priced]?.text} · ${text}`);
    else if (shared !== "series") lines.push(say("roll", text));
    else if (last.startsWith(label)) lines[lines.length - 1] = say("roll", `${last} · ${text}`);
    else lines.push(say("roll", `${label} ${text}`));
  }

  /** Goes round a knot's lines from a point set by the seed, so that none comes twice before all have come once. */
  private recite({ scene, knot, variables, optional, isCutShort }: Cue, situation: Situation): void {
    if (!situation.catalogue.scene(scene)) return;
    const variants = situation.content.knotLines.variants(scene, knot, {
      ...sceneVariables(situation, scene),
      ...variables,
    });
    const start = Number.parseInt(fingerprint([this.world.seed, scene, knot]).slice(0, 6), 16);
    const times = this.timesBefore(`line:${scene}.${knot}`);
    const line = variants[(start + times) % variants.length];
    const text = isCutShort ? line?.replace(/(?<=[.!?]) .*/, "") : line;
    if (text && !(optional && times >= variants.length)) this.lines.push(say("prose", text));
  }

  private timesBefore(key: TallyKey): number {
    const times = tallyOf(this.world, key) + this.told.filter((each) => each === key).length;
    this.told.push(key);
    return times;
  }
}
