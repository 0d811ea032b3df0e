// The differences that a rule file tells `verify` to accept.
import { dirname, isAbsolute, join } from "node:path";
import { ruleFileIn } from "../../core/index.js";
import { type DataPart, parseData, readData } from "../data-file.js";
import { isInline } from "./resolve.js";

export interface Known {
  readonly known: string[];
  /** The rule files that were read. */
  readonly paths: string[];
}

function ownKnown(data: DataPart): string[] {
  const list = data.at("known");
  if (!data.has("known") || list.value === "") return [];
  if (!Array.isArray(list.value))
    return list.refuse('known must be a list, with a line such as "- It crashes." for each difference.');
  return list.value.map((line: unknown, index) =>
    typeof line === "string" && line !== ""
      ? line
      : list.at(index).refuse("a known difference is one sentence. Put it in quotes."),
  );
}

/** Those of the rules that `text` names or writes out, and of the files that they extend. The rules must be valid. */
export function readKnown(text: string, folder = "."): Known {
  const file = isInline(text) ? undefined : ruleFileIn(text)?.path;
  if (!file && !isInline(text)) return { known: [], paths: [] };
  const path = file && (isAbsolute(file) ? file : join(folder, file));
  const data = path ? readData(path, "rules") : parseData(text, "--rules", "rules");
  const base = readKnown(data.has("extends") ? String(data.at("extends").value) : "", path ? dirname(path) : folder);
  return { known: [...new Set([...base.known, ...ownKnown(data)])], paths: [...base.paths, ...(path ? [path] : [])] };
}
