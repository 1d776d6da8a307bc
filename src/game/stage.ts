import type { Answers, SceneChoice, Stage } from "../../machines/turn.ts";
import { inquiries, see } from "../rules/cases.ts";
import { marks } from "../rules/days.ts";
import { diceFrom } from "../rules/dice.ts";
import { feel, soothe } from "../rules/dream/emotions.ts";
import { takeUp } from "../rules/dream/imagining.ts";
import { addLead, addOnce, learn } from "../rules/knowledge.ts";
import { grow } from "../rules/madness/sanity.ts";
import { gain } from "../rules/purse.ts";
import type { Effect } from "../rules/scenes.ts";
import { activeSymptom, sceneBegins } from "../rules/sorcery/rating.ts";
import { bump } from "../rules/table.ts";
import { AGES } from "../rules/vocabulary.ts";
import type { Moment, World } from "../rules/world.ts";
import type { Bookmark, Passage, Variables } from "../story/reader.ts";
import { conjure } from "./judge.ts";
import type { Play } from "./play.ts";

/** The world as a scene sees it, in the variables of realm.ink. */
export function sceneVariables(world: World): Variables {
  const { dream, dreamer } = world;
  const visit = dream?.night ? undefined : dream?.visit;
  return {
    age: AGES.indexOf(visit?.age ?? "days") + 1,
    twin: visit?.twin ?? false,
    detail: visit?.detail ?? 1,
    dreaming: dream !== null,
    suffering: Boolean(dream?.night),
    name: dreamer.name,
    calling: dreamer.calling,
    form: dream?.form?.name ?? "",
    holding: dream?.held.at(-1)?.name ?? "",
    level: dreamer.madness?.level ?? 0,
    domain: dreamer.madness?.domain ?? "",
    hallucinating: (dreamer.madness?.state ?? "lucid") !== "lucid",
    catatonic: dreamer.madness?.state === "catatonic",
    bodily: world.episode?.bodily ?? false,
    sanity: dreamer.sanity,
    coin: world.coin,
    day: world.day,
    facts: marks(world)
      .map((mark) => `<${mark}>`)
      .join(""),
  };
}

/** Plays ink scenes for the charts, and carries out the tags on their lines. */
export class InkStage implements Stage {
  /** The world as it stood when this turn began a scene, if it did. */
  checkpoint: World | undefined;

  constructor(
    private readonly turn: Play,
    public bookmarks: readonly Bookmark[],
    public pending: SceneChoice | undefined,
  ) {}

  get depth(): number {
    return this.bookmarks.length;
  }

  get scene(): string | undefined {
    return this.bookmarks.at(-1)?.scene;
  }

  get choices(): readonly SceneChoice[] {
    const { world, atlas } = this.turn;
    const job = world.jobs.find(({ id }) => id === this.scene);
    const isAsked = (clue: string): boolean => inquiries(world, atlas).some(({ question }) => question.id === clue);
    return (
      this.bookmarks
        .at(-1)
        ?.choices.filter(
          ({ asks }) =>
            (asks.clue === undefined || isAsked(asks.clue)) &&
            (!asks.report || job?.status === "open") &&
            !(asks.accept && job) &&
            !world.dreamer.spells.some(({ id }) => id === asks.learn),
        ) ?? []
    );
  }

  begin(moment: Moment): void {
    this.bookmarks = [];
    this.pending = undefined;
    Object.assign(this.turn.world, { moment, reeling: false });
    sceneBegins(this.turn.world);
    this.checkpoint = structuredClone(this.turn.world);
  }

  open(scene: string, answers: Answers = {}): void {
    const { world, library } = this.turn;
    const variables = { ...sceneVariables(world), visits: bump(world, `visit:${scene}`), ...answers };
    const seed = diceFrom(world.streams.colour).d(2 ** 30);
    const gone = {
      paragraphs: [],
      bookmark: { scene, seed, variables, choices: [] },
      fault: "It is no longer among the stories.",
    };
    this.show(library.atlas.scene(scene) ? library.reader.open(scene, seed, variables) : gone);
  }

  close(): void {
    this.bookmarks = this.bookmarks.slice(0, -1);
  }

  play(answers: Answers): void {
    const bookmark = this.bookmarks.at(-1);
    const choice = this.pending;
    this.pending = undefined;
    if (!bookmark || !choice) return;
    this.close();
    this.show(
      this.turn.library.reader.choose(bookmark, choice.index, { ...sceneVariables(this.turn.world), ...answers }),
    );
  }

  private show({ paragraphs, bookmark, fault }: Passage): void {
    this.bookmarks = [...this.bookmarks, bookmark];
    for (const { text, effects } of paragraphs) {
      if (text !== "") this.turn.narrator.prose(text);
      for (const effect of effects) apply(this.turn, effect);
    }
    if (fault) this.turn.emit({ type: "fault", scene: bookmark.scene, message: fault });
  }
}

function findTome(play: Play, tome: string): void {
  if (addOnce(play.world.facts, `found-${tome}`)) play.emit({ type: "tome", tome, does: "found" });
}

function apply(play: Play, effect: Effect): void {
  const { world } = play;
  if ((effect.type === "gain" || effect.type === "give") && activeSymptom(world) === "suspicion")
    play.emit({ type: "spurned" });
  else if (effect.type === "tome") findTome(play, effect.text);
  else if (effect.type === "know") learn(play, effect.text);
  else if (effect.type === "fact") addOnce(world.facts, effect.text);
  else if (effect.type === "lead") addLead(play, effect.text);
  else if (effect.type === "gain") gain(play, effect.amount);
  else if (effect.type === "grow") grow(play, effect.of, effect.by);
  else if (effect.type === "end") world.ending = effect.text;
  else if (!world.dream) return;
  else if (effect.type === "spot") world.dream.visit.spot = effect.text;
  else if (effect.type === "saw") see(world, effect.text);
  else if (effect.type === "feel") feel(play, effect.emotion);
  else if (effect.type === "soothe") soothe(play, (emotion) => emotion === effect.emotion);
  else if (effect.type === "give") {
    const thing = conjure(play.library, effect.text);
    play.emit({ type: "take", thing });
    takeUp(play, thing);
  }
}
