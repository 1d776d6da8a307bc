#!/usr/bin/env node
import { join } from "node:path";
import envPaths from "env-paths";
import { main } from "./main.ts";

await main(import.meta.dirname, join(envPaths("floating-realm", { suffix: "" }).data, "saves"));
