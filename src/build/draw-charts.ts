import { readFileSync, writeFileSync } from "node:fs";
import { withDiagrams } from "./diagrams.ts";

const PAGE = "docs/architecture.md";

writeFileSync(PAGE, withDiagrams(readFileSync(PAGE, "utf8")));
