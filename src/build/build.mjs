// Bundles the game into dist/, and compiles its stories beside it.

import { randomUUID } from "node:crypto";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundling } from "./bundling.mjs";
import { noticesFor } from "./notices.mjs";

const shipped = { ...bundling, minify: true, metafile: true, define: { "process.env.NODE_ENV": '"production"' } };
const compiler = "dist/content-compiler.js";

rmSync("dist", { recursive: true, force: true });
const [game, guests] = await Promise.all([
  build({
    ...shipped,
    entryPoints: { "floating-realm": "src/cli/installed.ts", checkout: "src/cli/checkout.ts" },
    outdir: "dist",
    splitting: true,
  }),
  build({ ...shipped, entryPoints: ["src/tools/guests.ts"], outfile: "dist/guests.cjs", format: "cjs", banner: {} }),
  build({ ...bundling, entryPoints: ["src/build/content.ts"], outfile: compiler }),
]);
chmodSync("dist/floating-realm.js", 0o755);

const problems = (await import(pathToFileURL(compiler).href)).buildContent("dist/content");
rmSync(compiler);

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exit(1);
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesFor([game.metafile, guests.metafile]));
writeFileSync("dist/content/build", randomUUID());
writeFileSync("dist/.built", "");
