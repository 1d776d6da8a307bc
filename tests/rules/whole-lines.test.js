import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const LODGE = scene(
  ["title: The Lodge"],
  `A lodge.
- (top)
+ [Tip the sausage off the shelf # also: give sausage to dog; push sausage] Gulp.
+ [Take his word for it # also: shake hands; read the page; up] Agreed.
+ [Give it up as a bad job # also: leave] Gone.
+ [Light the corner # spell: witchlight] Bright.
- -> top
=== things ===
+ [porter, him # person: man] The porter.
+ [dog # person: dog] A dog.
+ [sausage # thing] Pork.
+ [sword # thing] Sharp.
+ [door # thing] PRIVATE.
+ [floor # thing] Deal.
+ [bed # thing] Lumpy.
+ [kettle # thing: pot] Black.
+ [letter # thing: paper] Long.
+ [key # thing] Iron.
+ [open kettle # on] Steam.
+ [open door # on] Creak.
+ [enter bed # on] Snug.
+ [spin sausage # on] Whirr.
+ [listen floor # on] Mice.
+ [smell sausage # on] Sage.
+ [jump; climb bed # on] Boing.
+ [ask/tell porter about mice # on] Never.
+ [ask/tell porter about anything # on] He shrugs.
+ [anything key # on] Not the key.
+ [manifest hat # on] A fine hat.
+ [missing # on] None here.
- -> DONE`,
);
let opening;
function inLodge() {
  opening ??= inHall({}, {}, { "hall.ink": LODGE });
  return Object.create(opening);
}
const typed = (line) => inLodge().do(line, 1);

test.each([
  ["look at the sword without touching", "Sharp."],
  ["examine the floor where the dog is lying", "Deal."],
  ["look over my shoulder at the sword", "Sharp."],
  ["scan the sword", "Sharp."],
  ["get back in bed", "Snug."],
  ["give the sausage a little spin", "Whirr."],
  ["leave the door wide open", "Creak."],
  ["does the sausage smell of anything", "Sage."],
  ["read the writing on the door", "PRIVATE."],
  ["examine the floorboards", "Deal."],
  ["put my ear to the boards", "Mice."],
  ["look at the covers", "Lumpy."],
  ["lift the lid off the kettle", "Steam."],
  ["take the trombone from the bed", "None here."],
])("%j finds the thing that it is about", (line, answer) => {
  expect(typed(line).text).toBe(answer);
});

test.each([
  ["take a rubbing", "other_alone"],
  ["fold the letter up", "folded"],
  ["lie down by the porter", "beside_person"],
])("%j reports nothing missing", (line, result) => {
  expect(typed(line).event("meddle").result).toBe(result);
});

test.each([
  ["madam i was saving the best for last", "He shrugs."],
  ["only if you tell the street", "He shrugs."],
  ["does the roof ever leak", "He shrugs."],
  ["go on porter tell them everything", "He shrugs."],
  ["lie and tell him about the mice", "Never."],
  ["call after the porter that it was mice", "Never."],
])("%j is said to whoever is there", (line, answer) => {
  expect(typed(line).text).toBe(answer);
});

test("a reaction that fits both halves of a line is told once", () => {
  expect(typed("climb on the bed and jump up and down").text).toBe("Boing.");
});

test.each([
  ["shake hands", "Agreed."],
  ["read the page", "Agreed."],
  ["up", "Agreed."],
  ["leave", "Gone."],
  ["give the dog the sausage", "Gulp."],
])("%j is a free choice's other wording, and takes it", (line, answer) => {
  expect(typed(line).text).toBe(answer);
});

test.each(["give the dog the sausage?", "roll the sausage", "manifest a staffroom that has gone quiet"])(
  "%j is a guess, so the game asks first",
  (line) => {
    expect(typed(line).ids).toEqual(["yes", "back"]);
  },
);

test.each([
  ["manifest a hedge round the dog", /hedge/],
  ["manifest a bugle and sound the retreat", /^bugle$/],
  ["become something bigger than it is", /huge/],
])("%j imagines the thing that it asks for", (line, name) => {
  const game = typed(line);
  expect((game.event("manifest") ?? game.event("alter")).got.name).toMatch(name);
});

test("a scene's answer to what was imagined takes the place of the stock line", () => {
  const naming = (line, word) => typed(line).frame.text.filter((each) => each.includes(word) && !/^You now/.test(each));
  expect(naming("manifest a hat", "a hat")).toEqual([]);
  expect(naming("manifest a mop", " mop")).toHaveLength(1);
});

test("casting a spell by name means the scene's choice for it", () => {
  expect(inLodge().attempt("cast witchlight").frame.error).toMatch(/^Light the corner/);
});

test("a last resort for the thing that is put has its say, as well as one for where it is put", () => {
  expect(typed("put the key on the bed").text).toMatch(/Not the key\.$/);
});
