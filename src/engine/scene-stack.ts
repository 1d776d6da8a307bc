import type { Bookmark, SceneChoice, SceneOutput, Variables } from "./content.ts";
import type { Moment } from "./declared.ts";
import { diceFrom } from "./dice.ts";
import { isSameValue, keepLasting } from "./lasting.ts";
import { eachOnce, Memo } from "./memo.ts";
import { capital } from "./strings.ts";
import { tagsOn } from "./tags.ts";
import type { Turn } from "./turn.ts";
import { sceneVariables } from "./variables.ts";
import { addToTally, copyOfWorld } from "./world.ts";

/** By scene. A lent choice stays the same object from turn to turn, so that what is worked out from it is kept. */
const LENDERS = new Memo<(choice: SceneChoice) => SceneChoice>();

/** Well inside what a save can hold in one string. */
const LONGEST_PAST = 5000;
/** Testing the choices can play a fallback, which can change the world again. */
const MOST_RETESTS = 20;

/** A choice whose text has been played, and the scene that it belongs to. */
export interface PlayedChoice {
  readonly scene: string;
  readonly choice: SceneChoice;
}

/** The ink scenes now open. An encounter opens on top of a place, which goes on when it closes. */
export class SceneStack {
  /** In this turn. */
  readonly played: PlayedChoice[] = [];
  private retests = 0;

  constructor(
    private readonly turn: Turn,
    public bookmarks: readonly Bookmark[],
    /** A choice that has been made, and is waiting on an obstacle, a fight or an answer. */
    public pending: SceneChoice | undefined,
  ) {}

  get depth(): number {
    return this.bookmarks.length;
  }

  /** The id of the scene on top, or "" if none is open. */
  get current(): string {
    return this.bookmarks.at(-1)?.scene ?? "";
  }

  /** The choices of the scene on top, less any that a tag hides. The scene is over when there are none. */
  get choices(): readonly SceneChoice[] {
    const { turn } = this;
    const isListed = ({ tags }: SceneChoice): boolean =>
      !tagsOn(turn.content.rulebook, tags).some(({ tag }) => tag.unlisted);
    return this.bookmarks.at(-1)?.choices.filter((choice) => isListed(choice) && !this.isHidden(choice)) ?? [];
  }

  /** The choices of the scene on top that are matched and not listed: those in hand, and then those that it keeps aside. */
  get unlisted(): readonly SceneChoice[] {
    const bookmark = this.bookmarks.at(-1);
    if (!bookmark || !this.turn.catalogue.scene(bookmark.scene)?.answers) return [];
    const listed = this.choices;
    const aside = this.turn.content.reader.asides(bookmark, sceneVariables(this.turn, bookmark.scene));
    return [...bookmark.choices.filter((choice) => !listed.includes(choice)), ...aside].filter(
      (choice) => !this.isHidden(choice),
    );
  }

  /** What is kept aside by the scene that the top one has interrupted. */
  get beneath(): readonly SceneChoice[] {
    const bookmark = this.bookmarks.at(-2);
    const hasThings = bookmark && this.turn.catalogue.scene(bookmark.scene)?.answers;
    return hasThings ? this.turn.content.reader.asides(bookmark, bookmark.variables) : [];
  }

  /** What a scene that is not open keeps aside. */
  lentBy(scene: string): readonly SceneChoice[] {
    if (!this.turn.catalogue.scene(scene)?.answers) return [];
    const bookmark = this.closedBookmark(scene);
    const choices = this.turn.content.reader.asides(bookmark, bookmark.variables);
    return choices
      .filter((choice) => !this.isHidden(choice))
      .map(LENDERS.recall(scene, () => eachOnce((choice) => ({ ...choice, lender: scene }))));
  }

  private closedBookmark(scene: string): Bookmark {
    const { world } = this.turn;
    const variables = { ...sceneVariables(this.turn, scene), times_past: world.timesPast[`scene:${scene}`] ?? "" };
    return { scene, seed: world.turn, variables, choices: [], isClosed: true, spot: "", prose: {} };
  }

  private isHidden({ tags }: SceneChoice): boolean {
    return tagsOn(this.turn.content.rulebook, tags).some(({ tag, value }) => tag.hides?.(this.turn, value));
  }

  /** Closes every scene, and takes a checkpoint from which a save can resume. */
  begin(moment: Moment): void {
    const { world, content, record } = this.turn;
    this.bookmarks = [];
    this.pending = undefined;
    world.moment = moment;
    for (const { sceneBegins } of content.rulebook.ruleSets) sceneBegins?.(world);
    record.push({ kind: "checkpoint", world: copyOfWorld(world) });
  }

  open(scene: string, extra: Variables = {}): void {
    const { world, content, catalogue } = this.turn;
    this.beforeRemembering(scene);
    const past = { visits: addToTally(world, `visit:${scene}`), times_past: world.timesPast[`scene:${scene}`] ?? "" };
    const variables = Object.assign(sceneVariables(this.turn, scene), past, extra);
    const seed = diceFrom(world.streams.colour).d(2 ** 30);
    const gone = {
      paragraphs: [],
      bookmark: { scene, seed, variables, choices: [], spot: "", prose: {} },
      fault: "It is no longer among the stories.",
    };
    this.show(catalogue.scene(scene) ? content.reader.open(scene, seed, variables) : gone);
  }

  close(): void {
    this.bookmarks = this.bookmarks.slice(0, -1);
  }

  /** Plays the text of the pending choice, with the rules' answer to it in `extra`. */
  playPending(extra: Variables): void {
    const choice = this.pending;
    const bookmark = choice?.lender ? this.closedBookmark(choice.lender) : this.bookmarks.at(-1);
    this.pending = undefined;
    if (!bookmark || !choice) return;
    if (!bookmark.isClosed) this.close();
    this.played.push({ scene: bookmark.scene, choice });
    const variables = Object.assign(sceneVariables(this.turn, bookmark.scene), extra);
    this.show(this.turn.content.reader.choose(bookmark, choice.route, variables), `${extra.said ?? ""}`);
  }

  /** Whether the world has changed under the choices in hand, in something that they read. */
  get isStale(): boolean {
    const bookmark = this.bookmarks.at(-1);
    if (!bookmark?.tested || this.retests >= MOST_RETESTS) return false;
    const { tested, variables: told } = bookmark;
    const now = sceneVariables(this.turn, bookmark.scene);
    const differs = (name: string, then: Variables): boolean => {
      if (name !== "facts" || !tested.facts) return !isSameValue(now[name], then[name]);
      return tested.facts.some(
        (fact) => `${now.facts}`.includes(`<${fact}>`) !== `${then.facts}`.includes(`<${fact}>`),
      );
    };
    const isLasting = (name: string): boolean =>
      this.turn.catalogue.scene(bookmark.scene)?.lasting?.some((each) => each.name === name) ?? false;
    // Ink may have changed one of the game's variables for itself, and that is no news from the world.
    return Object.keys(tested.variables).some(
      (name) =>
        name in now && differs(name, tested.variables) && (name === "facts" || isLasting(name) || differs(name, told)),
    );
  }

  /** Has the scene on top test its choices again, with the world as it is now. */
  reconsider(extra: Variables = {}): void {
    const bookmark = this.bookmarks.at(-1);
    if (!bookmark || bookmark.choices.length === 0) return;
    const variables = { ...sceneVariables(this.turn, bookmark.scene), ...extra };
    this.retests += 1;
    this.close();
    this.keepingPending(() => this.show(this.turn.content.reader.choose(bookmark, null, variables)));
  }

  /** Does something in the middle of an obstacle or a fight, whose choice then goes on waiting if the scene still has it. */
  keepingPending(work: () => void): void {
    const { pending } = this;
    work();
    this.pending =
      typeof pending?.route === "number" ? this.bookmarks.at(-1)?.choices.find(({ id }) => id === pending.id) : pending;
  }

  private beforeRemembering(scene: string): void {
    for (const ruleSet of this.turn.content.rulebook.ruleSets) ruleSet.beforeSceneRemembers?.(this.turn, scene);
  }

  private show({ paragraphs, bookmark, timesPast, lasting, fault }: SceneOutput, said = ""): void {
    const { turn } = this;
    this.beforeRemembering(bookmark.scene);
    const [key, past] = [`scene:${bookmark.scene}`, timesPast?.slice(-LONGEST_PAST)];
    if (past && past !== turn.world.timesPast[key]) turn.world.timesPast = { ...turn.world.timesPast, [key]: past };
    const scene = turn.catalogue.scene(bookmark.scene);
    if (scene && lasting) keepLasting(turn.world, scene, bookmark.variables, lasting);
    if (!bookmark.isClosed) this.bookmarks = [...this.bookmarks, bookmark];
    for (const { text, effects } of paragraphs) {
      const tags = effects.map(({ name, value }) => ({ tag: turn.content.rulebook.lineTags.get(name), value }));
      for (const { tag, value } of tags) tag?.beforeLine?.(turn, value);
      if (text !== "") turn.prose(withEchoCapitalised(text, said));
      for (const { tag, value } of tags) tag?.apply?.(turn, value);
    }
    if (fault) turn.emit({ type: "fault", scene: bookmark.scene, message: fault });
  }
}

/** Ink cannot capitalise, and a scene often opens a sentence with what the player said. */
function withEchoCapitalised(text: string, said: string): string {
  const at = said === "" ? -1 : text.indexOf(said);
  const opensSentence = at >= 0 && /(?:^|[.?!]["”]? )["“']?$/.test(text.slice(0, at));
  return opensSentence ? text.slice(0, at) + capital(text.slice(at)) : text;
}
