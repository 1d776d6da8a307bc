import type { Atlas } from "../rules/atlas.ts";
import { inquiries } from "../rules/cases.ts";
import type { OpenEvent } from "../rules/events.ts";
import { type Owner, WORTH } from "../rules/keepsakes.ts";
import { nextRent } from "../rules/rent.ts";
import type { Keepsake } from "../rules/scenes.ts";
import { capital, counted } from "../rules/text.ts";
import type { Boon } from "../rules/vocabulary.ts";
import type { World } from "../rules/world.ts";
import { type Line, say } from "./frame.ts";

// Plain statements about clients, rent, keepsakes and company.

const BOON: Record<Boon, string> = {
  notes: "You can carry one more note out of a dream.",
  time: "Each new client waits a day longer.",
  pay: `A right answer pays ${WORTH.pay} more.`,
  rent: `The rent is ${WORTH.rent} less.`,
  price: `A dose costs ${WORTH.price} less.`,
  health: `Each morning mends ${WORTH.health} health.`,
  fortitude: `You are ${WORTH.fortitude} better at stomaching a drug.`,
  calm: `Clearing your mind costs ${WORTH.calm} Ego less.`,
  travel: `Journeys are ${WORTH.travel}% surer.`,
};

export function keepsakeLine({ title, boon }: Keepsake): string {
  return `${title}. ${BOON[boon]}`;
}

export function campaignNews(event: OpenEvent, atlas: Atlas): Line[] {
  switch (event.type) {
    case "caller": {
      const client = capital(atlas.find("case", event.case)?.client ?? "somebody");
      return event.does === "comes"
        ? [say("note", `${client} has been asking for you.`)]
        : [say("aside", `${client} has given up waiting for you.`)];
    }
    case "keepsake": {
      const keepsake = atlas.find("keepsake", event.keepsake);
      if (!keepsake) return [];
      const found = `${keepsake.title} will come home with you, if you remember this dream.`;
      return [say("note", event.does === "found" ? found : `Keepsake: ${keepsakeLine(keepsake)}`)];
    }
    case "secret":
      return [say("note", `A secret is on your mind: ${event.text.replace(/\.$/, "")}.`)];
    case "tally": {
      const record = `In ${counted(event.days, "day")} you gave ${counted(event.answered, "answer")}, and got ${event.solved} right.`;
      return [
        say(
          "note",
          `${record} A new game draws other cases and other truths, and each calling has a story of its own.`,
        ),
      ];
    }
    case "simulacrum":
      return [say("heading", `Meanwhile: ${atlas.scene("your-simulacrum")?.title ?? ""}`)];
    case "companion":
      return companionNews(event, atlas);
    default:
      return [];
  }
}

function companionNews({ companion, does, damage }: OpenEvent & { type: "companion" }, atlas: Atlas): Line[] {
  const { title = "Your companion", nights = 1 } = atlas.find("companion", companion) ?? {};
  if (does === "hired") return [say("note", `${title} will come with you for ${counted(nights, "night")}.`)];
  if (does === "wakes") return [say("aside", `${title} has woken. You go on alone.`)];
  if (does === "hurt") return [say("roll", `It goes for ${title}, who loses 1 Memory`)];
  return damage === undefined ? [] : [say("roll", `${title} does ${damage || "no"} damage`)];
}

/** What falls due today or tomorrow. */
export function deadlines(atlas: Atlas, world: World): Line[] {
  const answers = inquiries(world, atlas).flatMap(({ file, job }) => {
    if (job.due === world.day) return [say("warning", `${capital(file.client)} wants an answer today.`)];
    return job.due === world.day + 1 ? [say("aside", `${capital(file.client)} wants an answer by tomorrow.`)] : [];
  });
  if (world.rent.day !== world.day + 1) return answers;
  const lastChance = world.rent.owed > 0 ? " Miss it again, and you lose the room." : "";
  return [
    ...answers,
    say("warning", `The rent is due first thing tomorrow: ${nextRent({ world, atlas })} coin.${lastChance}`),
  ];
}

export function rentStatus(owner: Owner): string {
  return `rent ${nextRent(owner)} on day ${owner.world.rent.day}`;
}
