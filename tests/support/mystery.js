import { resume } from "../../src/engine/step.ts";
import { drawTruths } from "../../src/systems/cases/accounts.ts";
import { dreamingWorld, thenHighest } from "./dice.js";
import { libraryWith, scene } from "./library.js";
import { playing } from "./play.js";

/** A small case with one of everything, so that tests of the machinery do not depend on the game's own cases. */
export const MYSTERY = {
  "pie.ink": scene(
    [
      ...["kind: case", "title: The Pie", "client: Cook", "pay: 9", "days: 5", "places: larder, scullery"],
      "account: The pie was in [before]. Then [who] put it in [where].",
      ...["question: where = Where is it?", "note: it is in ___", "changed: years"],
      ...["sign: sound = it sounded ___", "sign: heat = it felt ___", "plain: sound, heat"],
      ...["answer: clock = the clock", "shows: sound = loud; heat = cold"],
      ...["answer: kettle = the kettle", "shows: sound = loud; heat = warm"],
      ...["answer: box = the box", "shows: sound = quiet; heat = cold"],
      ...["answer: bed = the bed", "shows: sound = quiet; heat = warm"],
      ...["question: before = Where was it?", "note: it was in ___", "formerly: where"],
      ...["question: who = Who moved it?", "changed: never", "accuses"],
      ...["sign: hands = the hands were ___", "sign: hat = the hat was ___", "plain: hat"],
      ...["answer: ann = Ann", "shows: hands = inky; hat = red"],
      ...["answer: bob = Bob", "shows: hands = inky; hat = blue"],
      ...["answer: cat = Cat", "shows: hands = clean; hat = red"],
      ...["answer: dan = Dan", "shows: hands = clean; hat = blue", "unheard"],
    ],
    `{stage == "late": Too late. -> DONE}
- (top)
+ [Take it # accept] -> DONE
+ [Tell her # report]
    {worked: All right.|Not all right.} {proved: Proved.|Unproved.}
    {has("wronged-ann") or has("wronged-bob") or has("wronged-cat") or has("wronged-dan"): Somebody weeps.}
    -> DONE
+ [Beg a hint # hint] -> top
+ [Go] -> DONE`,
  ),
  "yard.ink": scene(
    ["kind: town", "title: The Yard", "time: 0"],
    `- (top)
+ [Shake hands]
    Ann's. # about: who.ann.hands = ink to the wrist
    Bob's. # about: who.bob.hands
    Cat's. # about: who.cat.hands
    -> top
+ [Gossip]
    There is Dan too. # heard: who.dan
    -> top
+ [Go] -> DONE
=== things ===
+ [Ann # person: woman] She glares.
+ [Hands # shown: who.hands] "Were they {clue}? So are Dan's, or not." # about: who.dan.hands
+ [Other # shown: any] "What is it to me that {said}?"
- -> DONE`,
  ),
  ...Object.fromEntries(
    ["larder", "scullery"].map((id) => [
      `${id}.ink`,
      scene(
        [`title: The ${id}`, "oldest: decades", "undisturbed: yes", "known: The mice are grey."],
        `Shelves.
- (top)
+ [Listen hard # clue: where.sound] It is {clue}.
+ [Pace] You pace.
- -> top
=== things ===
+ [dish # thing # clue: where.heat] It is {clue}. # noted: a {clue} dish
+ [print # thing # clue: who.hands] It is {clue}.
+ [walls # thing: wall] Paint. # saw: the walls were {age >= years:brown|green}
+ [mice # thing: mouse] Mice. # saw: the mice were {twin:white|grey}
+ [maid # person: woman] A maid. # saw: the maid was {is_beta:tall|short}
+ [ask maid about the hat # on # clue: who.hat # witness] "It was {clue}."
- -> DONE`,
      ),
    ]),
  ),
};

/** The mystery with some text replaced, wherever it is. */
export function mysteryWith(...edits) {
  const files = Object.entries(MYSTERY).map(([name, ink]) => [
    name,
    edits.reduce((text, [from, to]) => text.replace(from, to), ink),
  ]);
  const idle = edits.find(([from]) => Object.values(MYSTERY).every((ink) => ink.replace(from, "") === ink));
  if (idle) throw new Error(`Nothing in the mystery matches ${idle[0]}.`);
  return Object.fromEntries(files);
}

/** The pie was in the bed, and Ann put it in the clock. */
const TRUTH = [
  { question: "where", truth: "clock", former: "bed", said: null },
  { question: "who", truth: "ann", former: "bob", said: null },
];

/** The thief in the larder, on this visit, with the job in hand and no other client. */
export function inLarder(visit = {}, dream = {}, files = MYSTERY) {
  const library = libraryWith(files);
  const truths = drawTruths("test", library.catalogue.find("case", "pie"), structuredClone(TRUTH));
  const world = dreamingWorld(
    { trail: ["larder"], knew: { map: 2, lore: 0 }, ...dream },
    { scene: "larder", map: ["larder", "scullery"], docket: [], jobs: [{ id: "pie", status: "open", due: 6, truths }] },
  );
  world.tallies["visit:josephine-calls"] = 1;
  Object.assign(world.dream.visit, { place: "larder" }, visit);
  return Object.assign(playing(library, resume(library, world, thenHighest())), { library });
}
