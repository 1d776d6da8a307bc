// A scene's things and reactions are choices in a knot or stitch named `things`, which the story never diverts to.
// The game visits it aside, and comes back to the choices that the player was at.

import { isSameList } from "../engine/lists.ts";
import { eachOnce } from "../engine/memo.ts";
import { retestChoices } from "./inkjs/gathering.ts";
import { hasStitch, type Instruction, type Story } from "./inkjs/objects.ts";
import { currentContainer, inSideFlow, pathOf, runLine } from "./inkjs/stepping.ts";

export const THINGS = "things";
/** Ink lets no knot share a name with a stitch, so a scene that has both uses the second. */
export const SCENE_WIDE = [THINGS, "things_everywhere"];

export interface AsideChoice {
  readonly text: string;
  readonly tags: readonly string[] | null;
  /** Where its own text begins. */
  readonly path: string;
}

/** Lets the owner of a story watch each of its steps, for as long as a reaction runs. */
export interface Watched {
  readonly story: Story;
  onStep?: () => void;
  /** Its things are being looked over. */
  isLooking?: boolean;
}

/** A choice that has not changed is the same object each time, so what is worked out from it can be kept too. */
const asideMakerFor = eachOnce((_: Story) => {
  const latest = new Map<string, AsideChoice>();
  return (choice: Story["currentChoices"][number]): AsideChoice => {
    const { text, tags, sourcePath } = choice;
    const known = latest.get(sourcePath);
    if (known?.text === text && (known.tags === tags || isSameList(known.tags ?? [], tags ?? []))) return known;
    const aside = { text, tags, path: choice.pathStringOnChoice };
    latest.set(sourcePath, aside);
    return aside;
  };
});

/** The `things` of the knot that the story stands in, and then those of the whole scene. */
export function asidesOf(watched: Watched): AsideChoice[] {
  const { story } = watched;
  const knots = new Set(story.currentChoices.map(({ sourcePath }) => sourcePath.split(".")[0] ?? ""));
  const paths = [...knots].filter((knot) => hasStitch(story, knot, THINGS)).map((knot) => `${knot}.${THINGS}`);
  paths.push(...SCENE_WIDE.filter((knot) => story.KnotContainerWithName(knot)));
  const found: AsideChoice[] = [];
  for (const path of paths) {
    inSideFlow(story, () => {
      watched.isLooking = true;
      try {
        story.ChoosePathString(path);
        while (story.canContinue) runLine(story);
      } finally {
        watched.isLooking = false;
      }
      found.push(...story.currentChoices.map(asideMakerFor(story)));
      return false;
    });
  }
  return found;
}

/**
 * Plays a reaction, with `read` to run the story up to its next choices. One that ends among the things leaves the player
 * at the same choices, tested afresh. One that diverts out of them, or offers choices, carries the scene with it.
 */
export function playAside(watched: Watched, path: string, read: (isNew?: () => boolean) => void): void {
  const { story } = watched;
  const leads = inSideFlow(story, () => {
    let last: Instruction | undefined;
    watched.onStep = (): void => {
      last = currentContainer(story) ?? last;
    };
    try {
      story.ChoosePathString(path);
      read();
    } finally {
      watched.onStep = undefined;
    }
    return story.currentChoices.length > 0 || !isAmongThings(last ? pathOf(last) : path);
  });
  if (!leads) retestChoices(story, read);
}

function isAmongThings(path: string): boolean {
  const [knot = "", stitch] = path.split(".");
  return SCENE_WIDE.includes(knot) || stitch === THINGS;
}
