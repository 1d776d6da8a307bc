const DRAWN = "─│┌┐└┘├┤┬┴█░❯›▏▼●↑↓←→·×−–—‘’“”";
const TYPED = "-|++++++++#.>>_v*^v<>-x---''\"\"";

/** The same text for a terminal that has only ASCII. Only an ellipsis grows. */
export function asAscii(text: string): string {
  return text.replace(/[^ -~]/gu, (character) =>
    character === "…"
      ? "..."
      : (TYPED[DRAWN.indexOf(character)] ?? (character.normalize("NFKD").replace(/[^ -~]/g, "") || "?")),
  );
}
