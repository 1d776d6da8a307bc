#!/usr/bin/env node
import { join } from "node:path";
import { FOLDERS, launchGame } from "./launch.ts";

launchGame(join(FOLDERS.data, "saves"));
