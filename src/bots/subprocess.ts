import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { failureReason } from "../io/errors.js";
import { oneLine } from "../io/text.js";
import { startDeadline } from "./deadline.js";

/** Kills the command's whole group once we let go of descriptor 3, which happens however we end, kill -9 included. */
const GUARDED = '(read -r _ <&3; kill -9 0) </dev/null >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';
const STDERR_KEPT = 1000;
/** A POSIX shell exits with these for a file that it may not run, and for one that it cannot find. */
const NOT_STARTED = [126, 127];
/** A POSIX shell reports a signal to its child as this plus the signal's number. */
const SHELL_SIGNAL = 128;
/** On Windows a crash, such as an access violation, is an exit code from here up. */
const WINDOWS_CRASH = 0xc000_0000;

export interface Exit {
  readonly kind: "normal" | "error" | "killed" | "not started";
  /** As in "was killed by SIGSEGV", with the last line of its stderr. */
  readonly how: string;
}

export interface SubprocessOptions {
  readonly folder?: string;
  /** Variables to add to our own. */
  readonly env?: NodeJS.ProcessEnv;
  /** Once more characters than this are unread, it has flooded, and no more are taken. */
  readonly maxUnread?: number;
  /** Ends any wait for output. */
  readonly signal?: AbortSignal;
  readonly platform?: NodeJS.Platform;
  onStderr?(text: string): void;
}

function startShell(command: string, { folder, env, platform }: SubprocessOptions): ChildProcessWithoutNullStreams {
  // Python holds back what it prints to a pipe, which would look like silence.
  const options = { cwd: folder, env: { ...process.env, PYTHONUNBUFFERED: "1", ...env } };
  if (platform === "win32") return spawn(command, { ...options, shell: true });
  const stdio = Array<"pipe">(4).fill("pipe");
  return spawn("/bin/sh", ["-c", GUARDED, "sh", command], { ...options, detached: true, stdio });
}

/** A user's shell command while it runs: what it prints, and how it ends. */
export class Subprocess {
  /** What it has printed that has not been read. */
  unread = "";
  /** The end of its stderr. */
  stderr = "";
  hasFlooded = false;
  exit: Exit | undefined;
  readonly closed: Promise<void>;
  private readonly options: SubprocessOptions;
  private readonly child: ChildProcessWithoutNullStreams;
  private hasPrinted = false;
  private wake = (): void => {};

  constructor(command: string, options: SubprocessOptions = {}) {
    this.options = { platform: process.platform, ...options };
    const child = startShell(command, this.options);
    this.child = child;
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.receive(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
      options.onStderr?.(text);
    });
    child.on("exit", () => child.stdio[3]?.destroy());
    this.closed = new Promise((resolve) => {
      const end = (exit: Exit): void => {
        this.exit ??= exit;
        this.wake();
        resolve();
      };
      child.on("error", (error) => end({ kind: "not started", how: `could not be started: ${failureReason(error)}` }));
      child.on("close", (code, signal) => end(this.describeExit(code, signal)));
    });
  }

  write(text: string): void {
    this.child.stdin.write(text);
  }

  endInput(): void {
    this.child.stdin.end();
  }

  /** All that is unread, as soon as there is any. It gives "" at the command's end, or after the time. */
  async read(milliseconds: number): Promise<string> {
    await this.waitFor(() => this.unread !== "", milliseconds);
    const { unread } = this;
    this.unread = "";
    return unread;
  }

  /** The next line that is not blank. If there is none, the command has flooded, ended or run out of time. */
  async readLine(milliseconds: number): Promise<string | undefined> {
    const lineEnd = (): number => {
      const start = this.unread.search(/\S/);
      return start < 0 ? -1 : this.unread.indexOf("\n", start);
    };
    await this.waitFor(() => lineEnd() >= 0, milliseconds);
    const end = lineEnd();
    if (end < 0) return undefined;
    const line = this.unread.slice(0, end).trim();
    this.unread = this.unread.slice(end + 1);
    return line;
  }

  /** Ends it, and all that it has started. */
  kill(): void {
    const { child } = this;
    // Windows has no groups: killing cmd.exe alone would leave the command running.
    if (this.options.platform === "win32" && child.exitCode === null && !child.killed)
      spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore" });
    child.kill("SIGKILL");
    for (const pipe of child.stdio) pipe?.destroy();
  }

  private waitFor(isReady: () => boolean, milliseconds: number): Promise<void> | undefined {
    const { signal } = this.options;
    const isOver = (): boolean => isReady() || this.hasFlooded || this.exit !== undefined;
    if (isOver() || signal?.aborted) return undefined;
    return new Promise((resolve) => {
      const finish = (): void => {
        cancelDeadline();
        signal?.removeEventListener("abort", finish);
        this.wake = () => {};
        resolve();
      };
      const cancelDeadline = startDeadline(Math.max(0, milliseconds), finish);
      signal?.addEventListener("abort", finish);
      this.wake = () => isOver() && finish();
    });
  }

  private receive(text: string): void {
    this.hasPrinted = true;
    this.unread += text;
    if (this.unread.length > (this.options.maxUnread ?? Number.POSITIVE_INFINITY)) {
      this.hasFlooded = true;
      this.child.stdout.destroy();
    }
    this.wake();
  }

  private describeExit(code: number | null, signal: string | null): Exit {
    const lastLine = oneLine(this.stderr.trim().split("\n").at(-1) ?? "", 400);
    const exit = (kind: Exit["kind"], how: string): Exit => ({ kind, how: lastLine ? `${how}: ${lastLine}` : how });
    if (code === null) return exit("killed", `was killed by ${signal}`);
    if (this.options.platform === "win32") {
      if (code >= WINDOWS_CRASH) return exit("killed", `crashed with status 0x${code.toString(16).toUpperCase()}`);
    } else if (NOT_STARTED.includes(code) && !this.hasPrinted) {
      return exit("not started", "could not be started");
    } else if (code > SHELL_SIGNAL && code < SHELL_SIGNAL + 32) {
      return exit("killed", `was killed by signal ${code - SHELL_SIGNAL}`);
    }
    return exit(code === 0 ? "normal" : "error", `exited with code ${code}`);
  }
}
