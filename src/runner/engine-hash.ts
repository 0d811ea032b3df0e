import { fileURLToPath } from "node:url";
import { VERSION } from "../input/version.js";
import { hashOfFiles, modulesOf } from "../strategy/fingerprint.js";

/** Changes with any code that plays or counts a game, so that the chunks of one run all come from the same engine. */
export function engineHash(): string {
  return hashOfFiles(modulesOf(fileURLToPath(new URL("play-chunk.js", import.meta.url))), VERSION);
}
