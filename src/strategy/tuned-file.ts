import { z } from "zod";
import { LIMITS } from "../input/limits.js";
import { parseStored } from "../input/stored.js";
import { readText } from "../input/text-file.js";

const schema = z.object({
  format: z.literal(1),
  /** As it is typed, without parameters. The path of a file is relative to the tuned file's folder. */
  strategy: z.string().min(1),
  params: z.record(z.string(), z.union([z.number(), z.boolean()])),
});

/** What `tune --save` writes. The file also says how it was found, which is for people and is not read back. */
export type TunedFile = z.infer<typeof schema>;

export function readTunedFile(path: string): TunedFile {
  return parseStored(readText(path, LIMITS.dataFileBytes), path, { what: "a tuned strategy", format: 1, schema });
}
