import { expect, test } from "vitest";
import { completions } from "../../src/language/completion.ts";
import { libraryWith, scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const SHOP = scene(
  ["title: The Shop", "unseen: coffin"],
  `VAR awake = false
VAR open = false
A shop, as quiet as a coffin. Behind the counter is a jar.
-> front
=== front ===
# spot: Front
- (top)
+ {awake} [Ask the boy his name]
    Wilf.
+ {holding == "bell"} [Ring for service]
    Ding.
+ {not open} [Get through the door # obstacle: lock # against: chain # answer: banana]
    {worked:
        ~ open = true
        It opens.
    - else:
        It holds.
    }
+ [Pay the toll # cost: 1 ego]
    Paid.
+ [Step into the yard # also: go north]
    -> yard
- -> top
= things
+ [Mrs Tapp, shopkeeper, her # person: woman] Tall.
+ [boy, lad # person: boy # is: asleep] Snoring.
+ [dog # person: dog] Thin.
+ [counter # thing: table] Oak.
+ [hammer # thing] Small.
+ [chain # thing: chain # is: fixed] Rusty.
+ [clock # thing # is: high] Stopped.
+ [mouse hole # thing: hole # minor] Dark.
+ [tickle boy # on] He giggles.
+ [give coffee/drink to boy # on # keeps]
    ~ awake = true
    He drinks the {thing}.
+ [ask Mrs Tapp about the flood/river # on] "Wet."
+ [ask Mrs Tapp about anything # on] "No idea."
+ [ask boy about sleep # on] "Zzz."
+ [harm Mrs Tapp # on] She ducks.
+ [say peekaboo # on] Boo.
+ [say ate/lost/dreaming/promise/anyone # on] Heard: {said}.
+ [say over it/anything new # on] Shrugs.
+ [look behind/under counter # on] Fluff.
+ [whistle at chain # on # solves] It slithers off.
+ [Wind the clock # on: turn clock # cost: 1 memory] Tick.
+ [dance # on] -> yard
- -> DONE
=== yard ===
# spot: Yard
A yard.
+ [Go back] -> front
=== things_everywhere ===
+ [missing # on] Nobody noticed {a_thing}.
- -> DONE`,
);
const BARE = scene(
  ["title: Bare"],
  "A table stands by a window, under a bell. A cat sleeps.\n- (top)\n+ [Stay]\n- -> top",
);

const inShop = (dream) => inHall(dream, {}, { "hall.ink": SHOP });
const inBare = (dream) => inHall(dream, {}, { "hall.ink": BARE });
const holding = (name) => ({ held: [{ name, called: `a ${name}`, means: name }] });

test.each([
  ["x counter", "Oak."],
  ["lad", "Snoring."],
  ["look at the shopkeeper", "Tall."],
  ["x her", "Tall."],
  ["examine the countr", "Oak."],
  ["tickle the lad", "He giggles."],
  ["ask mrs tapp what she knows of the river", '"Wet."'],
  ["tapp, was there a flood?", '"Wet."'],
  ["what about sleep?", '"Zzz."'],
  ["ask her about turnips", '"No idea."'],
  ["kick mrs tapp", "She ducks."],
  ["peekaboo", "Boo."],
  ["I ate it", "Heard: I ate it."],
  ["we are lost", "Heard: we are lost."],
  ["you're dreaming", "Heard: you're dreaming."],
  ["I won't tell anyone", "Heard: I won't tell anyone."],
  ["say I am over it", "Shrugs."],
  ["look under the counter", "Fluff."],
  ["look at whats lying on the counter", "Oak."],
  ["look at the counter behind me", "Oak."],
  ["try tickling the boy", "He giggles."],
  ["look at the boys face", "Snoring."],
  ["x dragon", "Nobody noticed a dragon."],
  ["x coffin", "Nobody noticed a coffin."],
])("%j is answered by the scene, for nothing: %s", (line, answer) => {
  const game = inShop();
  const { stats } = game.frame;
  expect([game.do(line).text, game.frame.stats, game.frame.error]).toEqual([answer, stats, undefined]);
});

test.each(["say it is raining", "say turnips"])(
  "a topic's small words are part of it, so %j does not meet it",
  (line) => {
    expect(inShop().do(line).text).not.toBe("Shrugs.");
  },
);

test("beside a sleeper, wake up asks before it ends the dream", () => {
  expect([inShop().do("wake up").ids, inBare().do("wake up", 1).frame.phase]).toEqual([["yes", "back"], "waking"]);
});

test("a choice with a danger is asked about first, unless its own words were typed", () => {
  const body = "A gate.\n- (top)\n+ [Go through the gate for ever # danger: no way back] Gone.\n- -> top";
  const typed = (line) => inHall({}, {}, { "hall.ink": scene(["title: Gate"], body) }).do(line);
  expect([typed("go around the gate").ids, typed("go through the gate").text]).toEqual([["yes", "back"], "Gone."]);
});

test("the first few words of a choice pick it", () => {
  const body =
    "Ann.\n- (top)\n+ [Tell her where they are] Told.\n- -> top\n=== things ===\n+ [Ann, her # person] Ann.\n- -> DONE";
  expect(inHall({}, {}, { "hall.ink": scene(["title: Ann"], body) }).do("tell her where").text).toBe("Told.");
});

test("reactions answer alike on every look over them, whether or not they have conditions", () => {
  const game = inShop();
  const lines = ["x counter", "tickle boy", "peekaboo"];
  const told = () => [lines.map((line) => game.do(line).text), game.frame.things];
  expect(told()).toEqual(told());
});

test("a reaction written with a particular verb does not answer the action in general", () => {
  expect(inShop().do("touch the boy").event("reaction")).toBeUndefined();
});

test("reactions are not listed, and a frame names the things, less the minor ones that nothing has mentioned", () => {
  const { things, choices } = inShop().frame;
  expect(things).toEqual(["Mrs Tapp", "boy", "dog", "counter", "hammer", "chain", "clock"]);
  expect(choices.map(({ label }) => label).join()).not.toMatch(/tickle|Wind/);
});

test("a stitch's things are there only in its own knot", () => {
  const game = inShop().do("go north");
  expect([game.frame.things, game.do("x counter").event("meddle").result]).toEqual([[], "elsewhere"]);
});

test("what is imagined for somebody goes to them and not to the obstacle, and the choices follow at once", () => {
  const game = inShop().do("manifest a cup of coffee for the boy", 1);
  expect([game.event("ruling"), game.world.dream.held]).toEqual([undefined, []]);
  expect([game.text, game.ids]).toEqual([
    expect.stringContaining("He drinks the cup"),
    expect.arrayContaining(["ask-the-boy-his-name"]),
  ]);
});

test("a choice that needs a thing in hand appears as soon as it is imagined", () => {
  expect(inShop().do("manifest a bell", 1).ids).toContain("ring-for-service");
});

test("a reaction that diverts takes the scene with it", () => {
  expect(inShop().do("dance").frame.spot).toBe("Yard");
});

test("a reaction can solve the obstacle, and is gone once that is", () => {
  const game = inShop().do("whistle at the chain");
  expect(game.text).toMatch(/It slithers off.\nIt opens./);
  expect(game.do("whistle at the chain").event("reaction")).toBeUndefined();
});

test("a thing of the scene's can be tried on the obstacle for nothing", () => {
  const game = inShop().do("hit the chain with the hammer");
  expect([game.event("ruling").works, game.frame.stats.imagination]).toEqual([true, 7]);
});

test("a thief who picks the lock uses their skill, and no Imagination", () => {
  const game = inShop().do("pick the lock", 20);
  expect([game.text, game.frame.stats.imagination]).toEqual([expect.stringContaining("It opens."), 7]);
});

test("looking in the middle of an obstacle leaves it open", () => {
  expect(inShop().do("get through the door").do("x chain").frame.data.menu).toBe("obstacle");
});

test.each([
  ["give the dog a bone", /Manifest a bone, for the dog/],
  ["i'm a mouse", /Become a mouse/],
  ["i want a shovel please", /Manifest a shovel/],
  ["a ladder", /Manifest a ladder/],
  ["pay", /Pay the toll/],
])("nothing is spent on a guess: %j asks first", (line, meant) => {
  const game = inShop();
  const { stats } = game.frame;
  const asked = line === "pay" ? game.do("hand over the toll") : game.do(line);
  expect([asked.frame.stats, asked.frame.choices[0].label]).toEqual([stats, expect.stringMatching(meant)]);
  expect(game.do("no").frame.stats).toEqual(stats);
});

test("a yes carries out what was asked about", () => {
  const game = inShop().do("give the dog a bone").do("yes", 1);
  expect([game.event("meddle").result, game.frame.stats.imagination]).toEqual(["fed_animal", 6]);
});

test("two commands are one turn, and the second waits if it would cost", () => {
  const game = inShop().do("x counter then x chain");
  expect([game.text, game.frame.turn]).toEqual(["Oak.\nRusty.", 1]);
  expect(game.do("x dog then pay the toll").frame.stats.ego).toBe(7);
});

test("'it' is the last thing named, and 'g' does the last thing again", () => {
  const game = inShop().do("x hammer").do("take it");
  expect(game.world.dream.held.map(({ name }) => name)).toEqual(["hammer"]);
  expect(game.do("x chain").do("g").text).toBe("Rusty.");
});

test("things, topics and labelled reactions are reached by number, with their costs", () => {
  const game = inShop().do("closer").do("look:mrs-tapp");
  expect(game.frame.choices.map(({ label }) => label)).toEqual(["Ask Mrs Tapp about the flood", "Something else"]);
  expect(game.do("back").do("look:clock").frame.choices[0]).toMatchObject({
    label: "Wind the clock",
    cost: "1 Memory",
  });
});

test("Tab completes a thing's name", () => {
  const library = libraryWith({ "hall.ink": SHOP });
  expect(completions(library, inShop().state, "look at the ham")).toEqual(["look at the hammer"]);
});

test.each([
  ["noise wakes a sleeper", "shout", {}, "woken"],
  ["a small thing can be taken", "take hammer", {}, "taken"],
  ["a large one cannot", "take counter", {}, "take_large"],
  ["what is high is out of reach", "touch clock", {}, "out_of_reach"],
  ["but not to a flier", "touch clock", { form: { name: "crow", called: "a crow", means: "crow" } }, "touch"],
  ["fire burns wood", "burn the counter", holding("candle"), "charred"],
  ["but nothing burns without it", "burn the counter", {}, "needs_fire"],
])("%s", (_, line, dream, result) => {
  expect(inShop(dream).do(line).event("meddle").result).toBe(result);
});

test("food draws an animal", () => {
  expect(inShop().do("manifest a sausage", 1).event("meddle").result).toBe("drawn");
});

test("a scene that declares nothing has the things that its prose names, and a change to one lasts the visit", () => {
  const game = inBare(holding("candle"));
  expect(game.frame.things).toEqual(["table", "window", "bell", "cat"]);
  game.do("burn the table").do("x table");
  expect(game.frame.events.at(-1).result).toBe("now_burnt");
  expect(game.do("travel:hall", 1, 1, 1).world.meddling.changes).toEqual([]);
});

test("looking takes no round, so held chaos does not leak", () => {
  const game = inShop();
  Object.assign(game.world.dreamer, { chaos: 9, spells: ["sleep"] });
  expect(game.do("x counter", 1, 1, 1).frame.events.map(({ type }) => type)).toEqual(["reaction"]);
});

const WOLF = scene(
  [
    "kind: creature",
    "title: Gnasher",
    "concepts: hunger",
    "hd: 4",
    "ac: 10",
    "attack: 1",
    "damage: 1 ego",
    "shape: wolf",
  ],
  `-> DONE
${["appears", "hits", "misses", "shifts", "follows", "falls"].map((knot) => `=== ${knot} ===\nGrr.\n-> DONE`).join("\n")}
=== things ===
+ [Gnasher # person] It is a {foe}.
+ [sing # on # suited: well] It howls along.
- -> DONE`,
);
const DEN = scene(["title: Den"], "- (top)\n+ [Go in # fight: gnasher]\n- -> top");
const inFight = () => inHall({}, {}, { "hall.ink": DEN, "gnasher.ink": WOLF }).do("go-in");

test("to look at a foe is free, and shows its present shape", () => {
  const game = inFight().do("x wolf");
  expect([game.text, game.frame.events.length]).toEqual(["It is a wolf.", 1]);
});

test("a foe's own reaction can overrule the referee", () => {
  expect(inFight().do("sing", 1).event("concept-attack")).toMatchObject({ tier: "well", damage: 4 });
});

test("any kind of blow at a foe is an attack", () => {
  expect(inFight().do("kick the wolf", 1).frame.said).toMatch(/^Attack it/);
});

test.each([
  ["manifest a map thats completely wrong", "map"],
  ["manifest an out of order sign", "sign"],
  ["manifest a bear trap by the door", "bear trap"],
  ["manifest a thimble big enough to hide under", "thimble"],
])("%j asks for the %s", (line, name) => {
  expect(inBare().do(line, 1).event("manifest").got.name).toContain(name);
});

test("the things of an interrupted place can still be named, and are not listed", () => {
  const lost = scene(["kind: interlude", "title: Knock"], "Knock.\n+ [Wait] -> DONE");
  const game = inHall({}, {}, { "hall.ink": BARE, "shop.ink": SHOP, "the-lost.ink": lost });
  game.world.map.push("shop");
  game.world.lost.push({ dreamer: game.world.dreamer, place: "shop" });
  game.do("travel:shop", 1);
  expect([game.frame.spot, game.frame.things]).toEqual(["Knock", []]);
  expect(game.do("take the hammer").world.dream.held).toMatchObject([{ name: "hammer" }]);
});

test("a thing that is declared twice is listed once", () => {
  const twice = SHOP.replace("+ [hammer # thing] Small.", "$&\n+ [hammer # thing] Still small.");
  expect(inHall({}, {}, { "hall.ink": twice }).frame.things).toEqual(inShop().frame.things);
});

test("a name in the story is never respelt", () => {
  const round = scene(["title: Round"], "The horse waits for Kester.\n- (top)\n+ [Stay]\n- -> top");
  expect(inHall({}, {}, { "hall.ink": round }).do("become kester", 1).event("alter").got.called).toBe("Kester");
});
