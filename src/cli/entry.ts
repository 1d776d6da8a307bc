import type { Launch } from "./launch.ts";
import { main } from "./main.ts";

/** An argument of the function that the build wraps this bundle in. */
declare const launch: Launch;

if (launch.share) (await import("./crew.ts")).playShare(launch, launch.share);
else await main(launch);
