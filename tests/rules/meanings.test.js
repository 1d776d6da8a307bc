import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const YARD = scene(
  ["title: The Yard", "people: Ottoline the washerwoman"],
  `A yard.
- (top)
+ [Stay] Stayed.
- -> top
=== things ===
+ [Ann, her # person: woman] Ann.
+ [grey groom, groom, him # person: man] The groom.
+ [dog, it # person: dog] A dog.
+ [pond # thing: pond] Green.
+ [door # thing] Oak.
+ [slate # thing: roof # is: fixed] Chalked.
+ [letter # thing: paper] Long.
+ [touch pond # on] Cold.
+ [knock door # on] Rap.
+ [open door # on] Creak.
+ [read letter # on] From Bob.
+ [tie door # on] Tied.
+ [hide # on] Hidden.
+ [flee # on] Fled.
+ [listen # on] Rooks.
+ [tackle dog # on] Down.
+ [help Ann # on] Thanks.
+ [gesture groom # on] He stares.
+ [think # on] Hm.
+ [examine me # on] Muddy.
+ [look behind me # on] A wall.
+ [anything slate # on] It swings.
+ [ask Ann about sleep/night # on] Badly.
+ [ask Ann about herself/name/back # on] Just Ann.
+ [ask Ann about you want/wish # on] Peace.
+ [ask groom about grey # on] Age.
+ [ask/tell groom about anything # on] He shrugs.
+ [ask/tell Ann about anything # on] Not {said}.
+ [missing # on] None here.
- -> DONE`,
);
let opening;
function inYard() {
  opening ??= inHall({}, {}, { "hall.ink": YARD });
  return Object.create(opening);
}
const typed = (line) => inYard().do(line, 1);
const answers = (line, answer) => expect(typed(line).text).toBe(answer);
const imagines = (line, called) => {
  const game = typed(line);
  expect((game.event("manifest") ?? game.event("alter"))?.got.called).toBe(called);
};

test.each([
  ["manifest a removal van", "a removal van"],
  ["manifest a really uncomfortable chair", "a really uncomfortable chair"],
  ["manifest my first dog", "your first dog"],
  ["manifest her reading glasses", "her pair of reading glasses"],
  ["manifest the worst hand possible", "the worst hand"],
  ["manifest a not in service sign", "a NOT IN SERVICE sign"],
  ["manifest a trough of apples", "a trough of apples"],
  ["become the thing she came in for", "the thing she came in for"],
  ["manifest ottoline", "Ottoline"],
  ["manifest muddy boots", "a pair of muddy boots"],
  ["manifest some bees", "a swarm of bees"],
  ["become my six year old self", "your six year old self"],
  ["become mr aske's brother", "Mr Aske's brother"],
  ["manifest bricks", "a pile of bricks"],
])("%j keeps the player's words, and is not asked about", imagines);

test("a thing in the player's words does what its main word does", () => {
  expect(typed("manifest a removal van").event("manifest").got.means).toMatch(/van/);
  expect(typed("manifest a bolt").event("manifest").got.means).toBe("a bolt (rod)");
});

test("a wish's reason is not what it is aimed at", () => {
  expect(typed("manifest a pillow behind the groom so he can't open the door").frame.said).toMatch(
    /for the grey groom$/,
  );
});

test.each([
  ["dip a toe in", "Cold."],
  ["dip my elbow in the pond", "Cold."],
  ["wiggle my finger at the groom", "He stares."],
  ["poke my finger into the pond", "Cold."],
  ["pull a face at the groom", "He stares."],
  ["cup my ear", "Rooks."],
  ["roll up my sleeves and open the door", "Creak."],
  ["look behind me", "A wall."],
  ["check the colour of his fingers", "The groom."],
  ["look at its eyes", "A dog."],
])("the body in %j is the right one's, and is not handled as a thing", answers);

test.each([
  ["knock three times on the door", "Rap."],
  ["open the door anyway", "Creak."],
  ["prop the door open for some air", "Creak."],
  ["look around for somewhere to hide", "Hidden."],
  ["offer some advice to the groom", "He shrugs."],
  ["put the slate in date order", "It swings."],
])("%j has no missing noun", answers);

test.each(["hold a grudge", "take a chance", "make myself at home"])(
  "an idea, as in %j, is not missing either",
  (line) => {
    expect(typed(line).event("meddle").result).toBe("other_alone");
  },
);

test.each([
  ["have a read of the letter", "From Bob."],
  ["what does the letter say", "From Bob."],
  ["give ann a hand with the sheets", "Thanks."],
  ["run my eye over the door", "Oak."],
  ["leg it", "Fled."],
  ["rugby tackle the dog", "Down."],
  ["finish tying the door", "Tied."],
  ["see who the letter is from", "From Bob."],
  ["see what he's staring at", "The groom."],
  ["watch where the groom puts his feet", "The groom."],
  ["help her wring out the sheet", "Thanks."],
  ["unfurl a banner", "None here."],
])("%j is a deed", answers);

test.each([
  ["even in my dreams there's paperwork", "Not your dreams."],
  ["bet it belongs to the mayor", "Not the mayor."],
  ["never seen the mayor before", "Not the mayor."],
  ["I think that's my coat", "Not your coat."],
  ["keep your money, I'll do it for free", "Not the money."],
  ["you'd look like this after a funeral", "Not a funeral."],
])("%j is a remark", answers);

test.each([
  ["what is the groom holding", "The groom."],
  ["how deep is the pond", "Green."],
  ["ask Ann what is in the pond", "Green."],
  ["do you like the pond?", "Not the pond."],
])("a question of fact with no topic gets a look at the thing: %j", answers);

test.each([
  ["ask who else was in the house that night", "Not the house."],
  ["ask how she is at night", "Badly."],
  ["it's my back, from digging", "Not digging."],
  ["ask if it has a name", "Not a name."],
  ["ask her name", "Just Ann."],
  ["tell her to ring the bell if you want", "Not the bell."],
  ["ask the grey one if he's hungry", "He shrugs."],
])("a stray word in %j meets no topic", answers);

test.each([
  ["ask if she leaves any footprints", "Not footprints."],
  ["ask her where she played as a kid", "Not playing."],
  ["tell her I want my rent cancelled", "Not your rent."],
  ["ask her about the price of eggs", "Not the price of eggs."],
])("a catch-all is told what %j is about", answers);

test("a last resort that answers both halves of a line is told once", () => {
  answers("shake the slate and push it", "It swings.");
});

test("a wish for something unnamed asks for its name", () => {
  expect(inYard().attempt("manifest something he can't open").frame.error).toMatch(/Name the thing/);
});
