// What `verify` gives and stores for each program.
import { z } from "zod";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { count } from "../shared/result-parts.js";
import type { ScenarioData } from "./findings/scenario.js";

const text = z.string();

const cause = z.object({
  what: text,
  games: count,
  /** The smallest that shows it. Null for what no scenario can show, such as a crash. */
  scenario: z.custom<ScenarioData | null>((value) => typeof value === "object"),
  /** The setting under which our rules agree with the program, as in `finalDraw=false`. */
  fix: text.nullable(),
  /** Other settings that would do as well, as no game tells them from that one. */
  alternatives: z.array(text).default([]),
  rulesSay: text,
  programDid: text,
  /** The game and the step that the example is taken from. */
  where: text,
  /** Of a console program: what it printed there, and what was typed. */
  transcript: text.optional(),
});

export const schema = z.object({
  format: z.literal(1),
  /** The log, the adapter or the console program, as it was given. */
  program: text,
  /** The title of the rules that it was held against. */
  rules: text,
  /** It chose our moves. A log has none. */
  seed: text.nullable(),
  /** The signal came before the end. */
  partial: z.boolean(),
  games: count,
  differing: count,
  causes: z.array(cause),
  /** The differences that the rule file accepts, and the games that showed each. They are not in `differing`. */
  known: z.array(z.object({ what: text, games: count })).default([]),
  /** With `save`: the switches that were left as they are, although another value fits every game as well. */
  untested: z.array(text).optional(),
  coverage: z.object({ met: z.record(text, count), never: z.array(text).readonly() }),
  /** What bears on the verdict, and is no difference. */
  notes: z.array(text),
  /** What the programs of one check have in common, so only the first has it. Version 1.0.0 did not store it. */
  check: z.object({ version: text, command: text, rules: rulesSchema }).optional(),
});

export type Cause = z.infer<typeof cause>;
export type VerifyResult = z.infer<typeof schema>;
export type Verdict = Pick<
  VerifyResult,
  "games" | "differing" | "causes" | "known" | "untested" | "coverage" | "notes"
>;
