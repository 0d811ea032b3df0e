// A named path may be a link, a pipe or a device, which a write must go through and never replace.
import {
  closeSync,
  constants,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { errorCode } from "./errors.js";

/** Where a system lists a process's open files. `/dev/stdout` is a link into it. */
const DESCRIPTORS = /^\/(dev|proc\/\d+)\/fd$/;

export interface Destination {
  /** With its links followed, also to a file that is not there yet. */
  readonly path: string;
  /** A file is replaced whole. Anything else is written to as it is. */
  readonly kind: "file" | "descriptor" | "pipe" | "device";
}

export function findDestination(path: string): Destination {
  // This also throws for links that go round in a circle.
  const stats = statSync(path, { throwIfNoEntry: false });
  const entry = lstatSync(path, { throwIfNoEntry: false });
  if (!entry) return { path, kind: "file" };
  const folder = realpathSync.native(dirname(path));
  if (DESCRIPTORS.test(folder)) return { path: join(folder, basename(path)), kind: "descriptor" };
  if (entry.isSymbolicLink()) return findDestination(resolve(folder, readlinkSync(path)));
  return { path, kind: stats?.isFIFO() ? "pipe" : stats?.isFile() || stats?.isDirectory() ? "file" : "device" };
}

/** An ordinary open would wait for a reader for ever, and Ctrl-C could not end that. */
function openPipe(path: string): number {
  try {
    return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
  } catch (error) {
    throw errorCode(error) === "ENXIO" ? new Error("it is a pipe that no program is reading") : error;
  }
}

export function writeThrough({ path, kind }: Destination, content: string): void {
  const stream = kind === "descriptor" && { 1: process.stdout, 2: process.stderr }[basename(path)];
  if (stream) return void stream.write(content);
  const probe = kind === "pipe" ? openPipe(path) : undefined;
  try {
    writeFileSync(path, content, { flag: "a" });
  } finally {
    if (probe !== undefined) closeSync(probe);
  }
}
