// The `sheet` page.

import { signed } from "../../engine/formula.ts";
import { type Line, say, section } from "../../engine/frame.ts";
import { capital, listed } from "../../engine/strings.ts";
import type { Turn } from "../../engine/turn.ts";
import { CALLING } from "../callings/callings.ts";
import { skillBonus } from "../callings/skills.ts";
import { carriedLines } from "../carrying/text.ts";
import { possessions } from "../dream/look.ts";
import { EMOTION } from "../dream/text.ts";
import { keepsakeLine } from "../keepsakes/text.ts";
import { SPELLS } from "../sorcery/spells.ts";
import { spellbook } from "../sorcery/text.ts";
import { DRUGS } from "../town/drugs.ts";
import { QUIRKS } from "./quirks.ts";
import { fullHealth, fullStats } from "./rules.ts";
import { ABILITIES, type Dreamer, STATS } from "./state.ts";

export function abilityLines(dreamer: Dreamer): Line[] {
  const full = fullStats(dreamer);
  const scores = ABILITIES.map((ability) => `${capital(ability)} ${dreamer.abilities[ability]}`);
  return [
    say("aside", scores.slice(0, 3).join(", ")),
    say("aside", scores.slice(3).join(", ")),
    say("aside", `In a dream: ${STATS.map((stat) => `${capital(stat)} ${full[stat]}`).join(", ")}`),
  ];
}

export function sheetPage({ world, catalogue }: Turn): Line[] {
  const { dreamer, dream } = world;
  const { title, skill, owns, power, greaterPower } = CALLING[dreamer.calling];
  const doses = world.doses.flatMap((id) => DRUGS.get(id)?.name ?? []);
  const quirks = dreamer.quirks.flatMap((id) => QUIRKS.get(id) ?? []);
  return [
    say("heading", `${dreamer.name}, level ${dreamer.level} ${title}`),
    ...abilityLines(dreamer),
    say(
      "aside",
      `Health ${dreamer.health}/${fullHealth(dreamer)}, ${world.coin} coin, ${doses.length > 0 ? `doses of ${listed(doses)}` : "no doses"}`,
    ),
    say("aside", `Skill: ${skill} ${signed(skillBonus(world, skill))}`),
    ...(power ? [say("aside", `Power: ${power.thing}, with no roll, for 1 Imagination`)] : []),
    say(
      "aside",
      `Greater power: ${greaterPower.label} (${SPELLS.get(greaterPower.spell)?.does}). ${dreamer.powerSpent ? "It is spent until you rest." : 'Type "greater power" in a dream, once between rests.'}`,
    ),
    say("aside", `Owned, and so 20% easier to manifest: ${owns.join(", ")}`),
    ...spellbook(world),
    ...carriedLines(world),
    ...section(
      "Keepsakes",
      world.keepsakes
        .flatMap((id) => catalogue.find("keepsake", id) ?? [])
        .map((each) => say("aside", keepsakeLine(each))),
    ),
    ...section(
      "Quirks",
      quirks.map(({ name, description }) => say("aside", `${name}. ${description}`)),
    ),
    ...section(
      "Tonight",
      dream ? [...dream.emotions.map((emotion) => say("aside", EMOTION[emotion])), ...possessions(world.dream)] : [],
    ),
  ];
}
