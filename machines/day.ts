import { wanderingChart } from "./madness-wandering.ts";
import { answering, FITS, pickChoice, retestChoices, sorceryByDay } from "./moves.ts";
import { awaitingSignal, charts, unless } from "./setup.ts";

const MORNING = ["dayBreaks", "tellOfChanges", "rivalMoves"] as const;

/** A day in Teradar. It ends when the dreamer rests, or takes a dose. */
export const dayChart = charts.createStateConfig({
  initial: "dawn",
  states: {
    // The morning after an episode is spared that day's madness checks.
    dawn: {
      always: [
        { guard: "backFromMadness", actions: MORNING, target: "news" },
        { actions: MORNING, target: "morning" },
      ],
    },
    morning: { always: [{ guard: "isMad", target: "wandering" }, { target: "news" }] },
    wandering: { ...wanderingChart, onDone: "news" },
    vacancy: { id: "vacancy", entry: "dayBreaks", always: "choosing" },
    choosing: {
      id: "choosing",
      tags: "dreamers",
      entry: { type: "checkpoint", params: "choosing" },
      on: { CHOOSE: { actions: "takeDreamer", target: "chosen" }, ROLL: { actions: "rollDreamer", target: "rolled" } },
    },
    rolled: { tags: "rolled", on: { CHOOSE: { actions: "takeDreamer", target: "chosen" }, BACK: "choosing" } },
    chosen: { always: [{ guard: "firstMorning", actions: "firstClientKnocks", target: "errand" }, { target: "news" }] },
    news: {
      entry: "readLedger",
      always: [
        { guard: "deadlinePassed", actions: "missDeadline", target: "errand" },
        { guard: "someoneKnocks", actions: "answerDoor", target: "errand" },
        { actions: ["tellOfRevisions", "hearOfCallers"], target: "square" },
      ],
    },
    square: {
      id: "square",
      tags: ["square", "sorcery-allowed"],
      entry: { type: "checkpoint", params: "square" },
      on: {
        VISIT: unless([...FITS, "withdrawal", "noTimeLeft"], { actions: "setOff", target: "errand" }),
        POUR: unless([...FITS, "noDose", "tooIllToDose"], { actions: "pourDose", target: "bedtime" }),
        REST: unless(FITS, { actions: "rest", target: "dawn" }),
        ...sorceryByDay,
        ...answering({}),
      },
    },
    errand: {
      id: "errand",
      entry: ["openErrand", "openTome", "intrude"],
      exit: "enterInLedger",
      initial: "talking",
      always: [
        { guard: "storyEnds", target: "#ended" },
        { guard: "sceneOver", target: "news" },
      ],
      states: {
        talking: {
          tags: ["scene", "sorcery-allowed"],
          always: retestChoices,
          on: {
            PICK: pickChoice(
              { guard: { type: "tagged", params: "report" }, actions: "holdChoice", target: "reporting" },
              { guard: { type: "tagged", params: "sleep" }, actions: "playChoice", target: "dosed" },
              { actions: "playChoice" },
            ),
            ...sorceryByDay,
            ...answering({}),
          },
        },
        reporting: {
          initial: "naming",
          exit: "dropVerdict",
          on: { BACK: { actions: "dropChoice", target: "talking" } },
          onDone: "talking",
          states: {
            naming: {
              tags: "answers",
              on: {
                ANSWER: [
                  { guard: "questionStandsAlone", actions: "nameAnswer", target: "given" },
                  { actions: "nameAnswer", target: "named" },
                ],
              },
            },
            named: { always: [{ guard: "proofWanted", target: "citing" }, { target: "cited" }] },
            citing: { tags: "citing", on: { CITE: { actions: "citeNote", target: "cited" } } },
            cited: { always: [{ guard: "blanksRemain", target: "naming" }, { target: "swearing" }] },
            swearing: { tags: "swearing", on: { GIVE_ACCOUNT: "given" } },
            given: { type: "final", entry: "giveVerdict" },
          },
        },
        dosed: { always: [{ guard: "storyEnds", target: "#ended" }, awaitingSignal.always] },
      },
    },
    bedtime: {
      initial: "likely",
      on: {
        AIM: { actions: "takeAim", target: "settling" },
        AS_LAST_NIGHT: unless(["tooFrailToClear"], { actions: "takeAim", target: "dosed" }),
        BACK: "square",
      },
      states: { likely: { tags: "bedtime", on: { MORE: "anywhere" } }, anywhere: { tags: "bedtime-all" } },
    },
    settling: {
      tags: "settling",
      always: { guard: "nothingOnMind", target: "dosed" },
      on: { SLEEP: unless(["tooFrailToClear"], { target: "dosed" }), BACK: "bedtime" },
    },
    dosed: { entry: "takeDose", ...awaitingSignal },
  },
});
