// Each folder of test/fixtures was written by the release that brought its format, and must never be edited.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readJson, scratch } from "./cli.js";

export function copyOf(fixtures) {
  const cwd = scratch();
  cpSync(join(ROOT, "test/fixtures", fixtures), cwd, { recursive: true });
  return cwd;
}

export const lineOf = (cwd, folder) => readJson(cwd, folder, "job.json").command.replace("uno-arena ", "");

export function resumeLine(cwd, folder) {
  const { command, outputs } = readJson(cwd, folder, "job.json");
  const rows = outputs.rows || /^uno-arena (sweep|tune)/.test(command) ? "" : " --no-games-csv";
  return `${lineOf(cwd, folder)} --out ${folder} --resume --workers 1${rows}`;
}
