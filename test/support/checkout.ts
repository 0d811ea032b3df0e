import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "./cli.js";

/** Without what `npm test` adds, which would tie another npm to this project. */
export const env = Object.fromEntries(
  Object.entries({ ...process.env, NODE_EXTRA_CA_CERTS: process.env.CERTIFICATES_FOR_NPM }).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)|^INIT_CWD/.test(name),
  ),
);

export const shell = (cwd, line) =>
  execFileSync("sh", ["-c", line], { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

/** The project's files as a fresh clone would have them, so that packing does not rebuild under the other tests. */
export function freshCopy() {
  const copy = scratch();
  const files = shell(ROOT, "git ls-files -co --exclude-standard").trim().split("\n");
  for (const file of files.filter((path) => existsSync(join(ROOT, path)))) cpSync(join(ROOT, file), join(copy, file));
  return copy;
}
