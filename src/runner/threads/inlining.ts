import { setFlagsFromString } from "node:v8";

/**
 * Lets V8 inline a whole turn into the game loop, which makes games about a quarter faster. It applies to the whole
 * process, so only our own processes call it, and never the library.
 */
export function widenInlining(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=5000");
  setFlagsFromString("--max-inlined-bytecode-size-absolute=20000");
}
