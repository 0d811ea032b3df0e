// `npm start -- <command>` runs that command. Alone, it plays a tournament of the fast built-in strategies.
import { existsSync } from "node:fs";

const FAST = ["random", "first", "blocker", "saver", "heuristic", "easy", "medium"];

if (process.argv.length > 2) {
  // npm moves to the package's folder, but the user's paths are from their own.
  process.chdir(process.env.INIT_CWD ?? ".");
} else {
  const stamp = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
  let folder = `reports/${stamp}`;
  for (let copy = 2; existsSync(folder); copy++) folder = `reports/${stamp}-${copy}`;
  process.argv.push("tournament", ...FAST, "--games", "5000", "--out", folder);
}
await import("../dist/src/cli/main.js");
