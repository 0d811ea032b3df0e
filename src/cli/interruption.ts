import { Exit } from "./args.js";

/** npm passes Ctrl-C on to a child that has had it from the terminal already, so an echo is no second press. */
const ECHO_MILLISECONDS = 1000;

let signal: AbortSignal | undefined;

/** Comes with the first Ctrl-C, so that the finished part can be kept. A second one exits at once. */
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
