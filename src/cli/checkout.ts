import { join } from "node:path";
import { main } from "./main.ts";

// npm runs scripts from the top of the checkout, but a path on the command line is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await main(import.meta.dirname, join(import.meta.dirname, "..", "saves"));
