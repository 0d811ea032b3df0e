import { builtPath, VERSION } from "../input/package.js";
import { hashOfFiles, modulesOf } from "../strategy/fingerprint.js";

/** Changes with any code that plays or counts a game, so that the chunks of one run all come from the same engine. */
export function engineHash(): string {
  return hashOfFiles(modulesOf(builtPath("src/runner/play-chunk.js")), VERSION);
}
