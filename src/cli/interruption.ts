import { Exit } from "../commands/shared/command.js";

/** npm forwards Ctrl-C to a child that already got it from the terminal. A repeat this soon is not a second press. */
const ECHO_MILLISECONDS = 1000;

let signal: AbortSignal | undefined;

/** A signal that the first Ctrl-C aborts, so that finished work can be kept. A second Ctrl-C exits at once. */
export function interruption(): AbortSignal {
  if (signal) return signal;
  const control = new AbortController();
  let firstAt = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      if (!control.signal.aborted) firstAt = performance.now();
      else if (performance.now() - firstAt > ECHO_MILLISECONDS) process.exit(Exit.interrupted);
      control.abort();
    });
  }
  signal = control.signal;
  return signal;
}
