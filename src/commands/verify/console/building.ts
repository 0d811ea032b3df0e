// Makes a submission ready to run. That happens in a copy, so a build leaves nothing among the students' files.
import { cpSync, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Subprocess } from "../../../bots/subprocess.js";
import { failureReason } from "../../../io/errors.js";
import { isFolder } from "../../../io/files.js";
import { LIMITS } from "../../../io/limits.js";
import { cannotStart } from "../findings/troubles.js";
import type { Wording } from "../game.js";
import { type ConsoleProgram, programIn, type Recipe } from "./programs.js";
import { excerpt } from "./transcript.js";

export type Launch = Pick<ConsoleProgram, "command" | "folder">;

const BUILD_SECONDS = 120;
const doesNotStart = (obstacle: string): Wording => cannotStart("a program that runs", obstacle);

async function findBuildFailure(command: string, folder: string, signal?: AbortSignal): Promise<Wording | undefined> {
  let printed = "";
  const keep = (text: string): string => (printed = (printed + text).slice(0, LIMITS.botOutputBytes));
  const child = new Subprocess(command, { folder, signal, onStderr: keep });
  const deadline = performance.now() + 1000 * BUILD_SECONDS;
  child.endInput();
  while (!child.exit && !signal?.aborted && performance.now() < deadline)
    keep(await child.read(deadline - performance.now()));
  const { exit } = child;
  child.kill();
  await child.closed;
  if (exit?.kind === "normal") return undefined;
  const programDid = exit?.how ?? `is not built within ${BUILD_SECONDS} seconds`;
  return {
    what: "It does not build.",
    rulesSay: `${command} succeeds`,
    programDid,
    transcript: excerpt(`«${command}»\n${printed}`),
  };
}

async function prepare(
  path: string,
  { build, start }: Recipe,
  folder: string,
  signal?: AbortSignal,
): Promise<Launch | Wording> {
  try {
    cpSync(realpathSync(path), isFolder(path) ? folder : join(folder, basename(path)), {
      recursive: true,
      preserveTimestamps: true,
    });
  } catch (error) {
    return doesNotStart(`cannot be copied: ${failureReason(error)}`);
  }
  const copiedAt = statSync(folder).ctimeMs;
  const failure = build === undefined ? undefined : await findBuildFailure(build, folder, signal);
  if (failure || start !== undefined) return failure ?? { command: start as string, folder };
  // A program that was handed in may be stale, or for another machine.
  const built = programIn(
    folder,
    process.platform,
    (file) => (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= copiedAt,
  );
  const { command, obstacle } = built.obstacle ? programIn(folder) : built;
  return obstacle ? doesNotStart(`after the build, it ${obstacle}`) : { command, folder };
}

/** `use` gets the way to start the program, or what keeps it from starting. */
export async function withProgram<Result>(
  { name, command, folder, recipe, obstacle }: ConsoleProgram,
  signal: AbortSignal | undefined,
  use: (launch: Launch | Wording) => Promise<Result>,
): Promise<Result> {
  if (!recipe || signal?.aborted) return use(obstacle ? doesNotStart(obstacle) : { command, folder });
  const copy = mkdtempSync(join(tmpdir(), "uno-arena-build-"));
  try {
    return await use(await prepare(name, recipe, copy, signal));
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}
