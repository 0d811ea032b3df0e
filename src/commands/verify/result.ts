// What `verify` gives and stores for each program.
import { z } from "zod";
import type { Rules } from "../../core/index.js";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { count } from "../shared/result-parts.js";
import type { Verified } from "./report.js";

export interface VerifyResult extends Verified {
  readonly format: 1;
  /** It chose our moves. A log has none. */
  readonly seed: string | null;
  /** What the programs of one check have in common, so only the first has it. Version 1.0.0 did not store it. */
  readonly check?: { readonly version: string; readonly command: string; readonly rules: Rules };
}

const text = z.string();

export const schema: z.ZodType<VerifyResult> = z.object({
  format: z.literal(1),
  program: text,
  rules: text,
  seed: text.nullable(),
  partial: z.boolean(),
  games: count,
  differing: count,
  causes: z.array(
    z.object({
      what: text,
      games: count,
      scenario: z.custom<Verified["causes"][number]["scenario"]>((value) => typeof value === "object"),
      fix: text.nullable(),
      rulesSay: text,
      programDid: text,
      where: text,
    }),
  ),
  coverage: z.object({ met: z.record(text, count), never: z.array(text) }),
  notes: z.array(text),
  check: z.object({ version: text, command: text, rules: rulesSchema }).optional(),
});
