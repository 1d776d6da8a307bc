// Bundles the game into dist/, and compiles its stories beside it.
import { createHash, randomUUID } from "node:crypto";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { bundling } from "./bundling.mjs";
import { noticesFor } from "./notices.mjs";
import { oneScript } from "./one-script.mjs";

/** Tells this build from any other, for the caches. */
const BUILD = randomUUID();
const shipped = { ...bundling, outdir: "dist", minify: true, metafile: true };
const compiler = "dist/content-compiler.mjs";

/** A digest of one function with all the code that it calls. The lockfile stands for the packages. */
async function codeOf(name, file) {
  const stdin = { contents: `export { ${name} } from "./${file}";`, resolveDir: "." };
  const { outputFiles } = await build({
    ...bundling,
    stdin,
    packages: "external",
    minifyWhitespace: true,
    write: false,
  });
  return createHash("sha256").update(outputFiles[0].contents).update(readFileSync("package-lock.json")).digest("hex");
}

rmSync("dist", { recursive: true, force: true });
const [ink, words, game, launchers] = await Promise.all([
  codeOf("compileInk", "src/story/ink-compiler.ts"),
  codeOf("buildWords", "src/build/words.ts"),
  build({ ...shipped, ...oneScript, entryPoints: { game: "src/cli/entry.ts" } }),
  build({
    ...shipped,
    entryPoints: { "floating-realm": "src/cli/installed.ts", checkout: "src/cli/checkout.ts" },
    format: "cjs",
    banner: {},
    define: { BUILD: JSON.stringify(BUILD) },
  }),
  build({ ...bundling, entryPoints: ["src/build/content.ts"], outfile: compiler }),
]);
// Node starts a CommonJS program sooner than a module.
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/floating-realm.js", 0o755);

const problems = (await import(pathToFileURL(compiler).href)).buildContent("dist/content", { ink, words });
rmSync(compiler);

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exit(1);
const bundled = [game, launchers].flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesFor(bundled));
writeFileSync("dist/.built", BUILD);
