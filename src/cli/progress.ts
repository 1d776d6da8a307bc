import { complain } from "../ui/lines.ts";

/** How long work goes on before it says how far it has got, and then how often. */
const PROGRESS_MS = 2000;

export function everyFewSeconds(): (news: string) => void {
  let told = performance.now();
  return (news) => {
    if (performance.now() - told < PROGRESS_MS) return;
    told = performance.now();
    complain(news);
  };
}
