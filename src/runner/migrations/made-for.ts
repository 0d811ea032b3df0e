// Models and tuned files of 1.0.0 have no `ruleSets`, and name their rules only in passing.
import { parse } from "shell-quote";

/** A model has a title, such as "classic with handSize=9". A tuned file has only the command that made it. */
export function ruleSetsOfVersion1({ rules: title, command }: { rules?: unknown; command?: unknown }): string[] {
  if (title !== undefined) return [String(title).replace(/ with |, /g, "+")];
  // Outside its quotes a command of ours has no $, at which the parser may throw.
  const words = parse(String(command).replaceAll("$", "")).map(String);
  const after = (flag: string): string[] => words.filter((_, index) => words[index - 1] === flag);
  return after("--rules").flatMap((list) => list.split(",").map((name) => [name, ...after("--set")].join("+")));
}
