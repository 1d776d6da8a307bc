// Makes esbuild's module output into one plain script, which is the only kind whose compiled code Node 20 can keep.
import { readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";

const requireBuiltins = {
  name: "require-builtins",
  setup(build) {
    build.onResolve({ filter: /.*/ }, ({ path, namespace, importer }) => {
      if (!isBuiltin(path)) return undefined;
      // Commander wants this only for commands that are separate programs, and it is slow to load.
      if (path === "node:child_process" && importer.includes("commander")) return { path, namespace: "unwanted" };
      return namespace === "builtin" ? { path, external: true } : { path, namespace: "builtin" };
    });
    build.onLoad({ filter: /.*/, namespace: "unwanted" }, () => ({ contents: "" }));
    build.onLoad({ filter: /.*/, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

/** Ink loads these when DEV is set, which a player may have done for reasons of their own. */
const withoutDevtools = {
  name: "without-devtools",
  setup(build) {
    build.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: "" }));
  },
};

/** ASCII is much the quickest to read in. esbuild escapes all else, except in regular expressions. */
const allAscii = {
  name: "all-ascii",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
      for (const file of Object.keys(metafile?.outputs ?? {}))
        writeFileSync(file, readFileSync(file, "utf8").replace(/[\u0080-\uffff]/g, escaped));
    });
  },
};

/** The script's value is an async function, since Ink awaits at its top level. */
export const oneScript = {
  plugins: [requireBuiltins, withoutDevtools, allAscii],
  // Given fetch, the layout engine uses it to decode its own code, and Node takes a fifth of the start to load it.
  define: { fetch: "undefined", "process.env.NODE_ENV": '"production"', "import.meta.url": '""' },
  banner: { js: '(async (require, launch) => { "use strict";' },
  footer: { js: "})" },
};
