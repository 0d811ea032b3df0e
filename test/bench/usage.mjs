// Preloaded into a command, to report what its process used.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) process.on("exit", () => writeSync(2, `usage ${JSON.stringify(process.resourceUsage())}\n`));
