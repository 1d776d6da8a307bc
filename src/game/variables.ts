import { marks } from "../rules/marks.ts";
import { AGES } from "../rules/vocabulary.ts";
import type { World } from "../rules/world.ts";
import type { Variables } from "../story/reader.ts";

/** The world as a scene sees it, in the variables of realm.ink. */
export function sceneVariables(world: World): Variables {
  const { dream, dreamer } = world;
  const visit = dream?.night ? undefined : dream?.visit;
  return {
    age: AGES.indexOf(visit?.age ?? "days") + 1,
    twin: visit?.twin ?? false,
    is_beta: visit?.beta ?? false,
    detail: visit?.detail ?? 1,
    dreaming: dream !== null,
    suffering: Boolean(dream?.night),
    name: dreamer.name,
    calling: dreamer.calling,
    form: dream?.form?.name ?? "",
    a_form: dream?.form?.called ?? "",
    holding: dream?.held.at(-1)?.name ?? "",
    level: dreamer.madness?.level ?? 0,
    domain: dreamer.madness?.domain ?? "",
    hallucinating: (dreamer.madness?.state ?? "lucid") !== "lucid",
    catatonic: dreamer.madness?.state === "catatonic",
    bodily: world.episode?.bodily ?? false,
    sanity: dreamer.sanity,
    coin: world.coin,
    day: world.day,
    with_you: dream?.companion?.id ?? "",
    rent_due: world.rent.owed,
    facts: `<${marks(world).join("><")}>`,
  };
}
