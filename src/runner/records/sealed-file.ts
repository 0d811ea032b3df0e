import { type ZodType, z } from "zod";
import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { checkShape, checkVersion, parseJson } from "../../io/stored.js";
import { readLines } from "../../io/text-file.js";
import { checksumOf, RECORD_FORMAT } from "./record.js";
import { skipTrace } from "./trace.js";

export interface SealedLine {
  readonly type: string;
  /** As in "games.jsonl, line 3". */
  readonly where: string;
  read<Shape>(schema: ZodType<Shape>): Shape;
}

const sealSchema = z.object({ format: z.literal(RECORD_FORMAT), type: z.string(), checksum: z.string() });
const endSchema = z.object({ games: z.int() });

function unseal(text: string, where: string, what: string): SealedLine {
  const value = parseJson(text, where, `a line of ${what}`);
  checkVersion(value, where, RECORD_FORMAT);
  if (!sealSchema.safeParse(value).success)
    throw new InputError(`${where} is not a line of ${what}. Is it the right file?`);
  const { checksum, ...fields } = value as z.infer<typeof sealSchema>;
  if (checksumOf(JSON.stringify(fields)) !== checksum) {
    throw new InputError(
      `${where} has been edited: it does not match its checksum. Restore the file, or write it again.`,
    );
  }
  return { type: fields.type, where, read: (schema) => checkShape(value, where, `a line of ${what}`, schema) };
}

/**
 * The lines of a record or a baseline, each checked against its checksum, and the whole against its closing line.
 * `types` are those that may occur, and the file opens with the first of them.
 */
export function* readSealed(path: string, what: string, types: readonly string[]): Generator<SealedLine> {
  const refuse = (where: string, cause: string): never => {
    throw new InputError(`${where}: ${cause}. Restore the file, or write it again.`);
  };
  let last: SealedLine | undefined;
  let games = 0;
  for (const { text, number } of readLines(path, LIMITS.lineLength, skipTrace)) {
    const line = unseal(text, `${path}, line ${number}`, what);
    // Files that were joined end to end read as one.
    const isOpening = last === undefined || last.type === "end";
    if (line.type !== "end" && !(isOpening ? types.slice(0, 1) : types).includes(line.type)) {
      throw new InputError(
        `${line.where} is a ${quote(line.type)} line, so this is not ${what}. Is it the right file?`,
      );
    }
    last = line;
    if (line.type === "game") games++;
    if (line.type !== "end") yield line;
    else if (line.read(endSchema).games === games) games = 0;
    else refuse(line.where, `${line.read(endSchema).games} games were written, but ${games} are there`);
  }
  if (!last) refuse(`${path}, line 1`, `the file is empty, and is not ${what}`);
  else if (last.type !== "end") refuse(last.where, "the file is cut short after this line");
}
