// Runs one of the project's TypeScript scripts, which Node 20 cannot do by itself.
import { mkdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundling } from "./bundling.mjs";

const [script] = process.argv.splice(2, 1);
const outfile = resolve("node_modules/.cache/scripts", `${basename(script)}.mjs`);
mkdirSync(resolve(outfile, ".."), { recursive: true });
await build({ ...bundling, entryPoints: [script], outfile, packages: "external" });
await import(pathToFileURL(outfile).href);
