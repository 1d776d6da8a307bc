import { roll } from "./dice.ts";
import { fullHealth, fullStat, mostSanity } from "./dreamer.ts";
import { notation } from "./formula.ts";
import { afterSanityLoss } from "./madness/sanity.ts";
import type { Amount, Purse } from "./scenes.ts";
import { provoke } from "./sorcery/rating.ts";
import type { Table } from "./table.ts";
import { isOneOf, STATS } from "./vocabulary.ts";
import type { World } from "./world.ts";

/** How much there is. Awake, the dream-stats stand at full. */
export function balance(world: World, of: Purse): number {
  if (of === "coin") return world.coin;
  if (of === "health" || of === "sanity") return world.dreamer[of];
  return world.dream?.[of] ?? fullStat(world.dreamer, of);
}

/** Takes points, and returns how many. Only dream-stats go below 0. */
export function lose(table: Table, { dice, of }: Amount): number {
  const before = balance(table.world, of);
  const floor = isOneOf(STATS, of) ? -Infinity : 0;
  const amount = Math.min(roll(table.dice, dice), before - floor);
  store(table.world, of, before - amount);
  table.emit({ type: "loss", of, amount, ...(dice.count > 0 && { rolled: notation(dice) }) });
  const after = balance(table.world, of);
  if (of === "health" && after === 0) table.world.fate ??= "wounds";
  if (of === "health" && amount > 0) provoke(table, "injury");
  if (of === "sanity") afterSanityLoss(table, amount);
  if (isOneOf(STATS, of) && after <= 0 && before >= 0 && amount > 0) {
    table.emit({ type: "spent", stat: of, below: after < 0 });
  }
  return amount;
}

export function gain(table: Table, { dice, of }: Amount): void {
  const { world } = table;
  const before = balance(world, of);
  const { dreamer } = world;
  const full = isOneOf(STATS, of)
    ? fullStat(dreamer, of)
    : { coin: Infinity, health: fullHealth(dreamer), sanity: mostSanity(dreamer) }[of];
  const amount = Math.min(roll(table.dice, dice), full - before);
  if (amount <= 0) return;
  store(world, of, before + amount);
  table.emit({ type: "gain", of, amount });
}

function store(world: World, of: Purse, value: number): void {
  if (of === "coin") world.coin = value;
  else if (of === "health" || of === "sanity") world.dreamer[of] = value;
  else if (world.dream) world.dream[of] = value;
}
