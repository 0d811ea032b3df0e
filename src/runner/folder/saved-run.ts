// A resumed experiment asks for its batches again. If a later version asks for others, the saved counts do not fit them.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { LIMITS } from "../../io/limits.js";
import { plain } from "../../io/plain.js";
import { parseJson } from "../../io/stored.js";
import { readLines } from "../../io/text-file.js";
import type { Progress } from "../schedule/progress.js";
import { OtherBatches, type Saved } from "../schedule/scheduler.js";
import { readTallies } from "./checkpoint.js";
import { FILES, UNDER_WAY } from "./names.js";

function* storedBatches(folder: string): Generator<unknown> {
  const path = join(folder, FILES.batches + UNDER_WAY);
  for (const { text, number } of readLines(path, LIMITS.dataFileBytes))
    yield Object(parseJson(text, `${path}, line ${number}`, "a batch")).batch;
}

export function savedRun(folder: string, progress: Progress): Saved {
  const [tallies, batches] = [readTallies(folder), storedBatches(folder)];
  return {
    progress,
    tallyOf(batch) {
      const [tally, stored] = [tallies.next(), batches.next()];
      if (!stored.done && !isDeepStrictEqual(stored.value, plain(batch))) {
        throw new OtherBatches(
          `cannot resume ${folder}: the version of uno-arena that started it chose other games to play. ` +
            "Finish it with that version, or start afresh with --overwrite or in another folder.",
        );
      }
      // The batch that was under way is the last, and any line after it is new.
      if (tally.done) batches.return(undefined);
      return tally.value;
    },
  };
}
