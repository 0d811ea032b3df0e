// Letting V8 inline a whole turn into the game loop makes games about a quarter faster.
import { setFlagsFromString } from "node:v8";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const KEY = "uno-arena may set V8 flags";
let isEverythingInlined = false;

/** V8's flags apply to the whole process, so only our own processes allow it, and never the library. */
export function allowWiderInlining(): void {
  setEnvironmentData(KEY, true);
}

/** For a thread that has started. Any earlier, it would cost Node its cache of compiled code. */
export function widenInlining(): void {
  if (!getEnvironmentData(KEY)) return;
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=5000");
  setFlagsFromString("--max-inlined-bytecode-size-absolute=20000");
}

/** Makes games up to a sixth faster again, but takes a second more to compile, so it is only for long jobs. */
export function inlineEverything(): void {
  if (isEverythingInlined || !getEnvironmentData(KEY)) return;
  isEverythingInlined = true;
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=15000");
  setFlagsFromString("--max-inlined-bytecode-size-absolute=60000");
  setFlagsFromString("--max-inlined-bytecode-size=5000");
  setFlagsFromString("--max-inlined-bytecode-size-small=120");
  setFlagsFromString("--min-inlining-frequency=0.01");
}
