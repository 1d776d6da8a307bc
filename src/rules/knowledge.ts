import type { Table } from "./table.ts";

export function addLead(table: Table, place: string, consolation = false): void {
  if (table.world.map.includes(place)) return;
  table.world.map.push(place);
  table.emit({ type: "lead", place, ...(consolation && { consolation }) });
}

export function learn(table: Table, text: string): void {
  if (addOnce(table.world.lore, text)) table.emit({ type: "learn", text });
}

/** Returns whether it was new. */
export function addOnce(list: string[], item: string): boolean {
  return !list.includes(item) && list.push(item) > 0;
}
