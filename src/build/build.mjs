// Bundles the game into dist/, and compiles its stories beside it.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const common = {
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

rmSync("dist", { recursive: true, force: true });
await build({
  ...common,
  entryPoints: { "floating-realm": "src/cli/installed.ts", checkout: "src/cli/checkout.ts" },
  outdir: "dist",
  splitting: true,
  minify: true,
  // Ink asks for this only when DEV is set, and the screen unsets that first.
  external: ["react-devtools-core", "./guests.cjs"],
  define: { "process.env.NODE_ENV": '"production"' },
});
await build({
  ...common,
  entryPoints: ["src/tools/story-folder.ts"],
  outfile: "dist/guests.cjs",
  format: "cjs",
  banner: {},
  minify: true,
});
chmodSync("dist/floating-realm.js", 0o755);

const compiler = "dist/content-compiler.js";
await build({ ...common, entryPoints: ["src/build/content.ts"], outfile: compiler });
const problems = (await import(pathToFileURL(compiler).href)).buildContent("dist/content");
rmSync(compiler);

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exit(1);
writeFileSync("dist/.built", "");
