// Whether two runs are the same one, so that the later may go on where the earlier stopped.
import { changesBetween, rulesTitle } from "../../core/index.js";
import { isSameVersion } from "../../facts/fact.js";
import { quote } from "../../io/errors.js";
import { installAdvice, VERSION } from "../../io/package.js";
import type { Design, Job, Outputs } from "../job.js";
import type { JobFile } from "./job-file.js";

function allFlags({ design, job }: JobFile): Design["flags"] {
  const { duplicate, limits } = job;
  return { ...design.flags, "no-duplicate": !duplicate, "move-timeout": limits.move, "load-timeout": limits.load };
}

function differenceInFlags(before: JobFile, now: JobFile): string | undefined {
  if (before.design.kind !== now.design.kind) return `the command was ${before.design.kind}`;
  const [old, flags] = [before, now].map(allFlags);
  const shown = (value: unknown): string =>
    value === true ? "given" : value === false ? "not given" : String(value ?? "not given");
  const flag = Object.keys({ ...old, ...flags }).find((name) => shown(old[name]) !== shown(flags[name]));
  return flag && `--${flag} was ${shown(old[flag])}, and is now ${shown(flags[flag])}`;
}

function differenceInRules(old: Job, job: Job): string | undefined {
  if (old.rules.length !== job.rules.length) return "it had another number of rule sets";
  for (const [index, rules] of old.rules.entries()) {
    const changes = changesBetween(rules, job.rules[index]);
    if (changes.length > 0) return `the rules of ${rulesTitle(rules)} have changed (${changes.slice(0, 5).join(", ")})`;
    if (rulesTitle(rules) !== rulesTitle(job.rules[index])) return "a rule set has been renamed";
  }
  return undefined;
}

export const describeChangedBuiltIn = (label: string, version?: string): string =>
  `${label} plays differently in this version (for its old moves, ${installAdvice(version)})`;

function differenceInEntrants({ job: old, version }: JobFile, job: Job): string | undefined {
  const [labels, newLabels] = [old, job].map(({ entrants }) => entrants.map(({ label }) => label));
  if (JSON.stringify(labels) !== JSON.stringify(newLabels)) return `the strategies were ${labels.join(", ")}`;
  const changed = old.entrants.find(({ hash }, index) => hash !== job.entrants[index].hash);
  if (changed?.source.kind === "builtin" && version !== VERSION) return describeChangedBuiltIn(changed.label, version);
  for (const [index, { label, hash, params, inputs = {} }] of old.entrants.entries()) {
    if (hash !== job.entrants[index].hash || JSON.stringify(params) !== JSON.stringify(job.entrants[index].params))
      return `the code or the parameters of the strategy ${label} have changed`;
    const path = Object.keys(inputs).find((key) => inputs[key] !== job.entrants[index].inputs?.[key]);
    if (path) return `${path}, which the strategy ${label} reads, has changed`;
  }
  return undefined;
}

function differenceInOutputs({ facts = [], ...old }: Outputs, now: Outputs): string | undefined {
  const edited = facts.find((fact, index) => fact.file && !isSameVersion(fact, now.facts?.[index]));
  if (edited) return `the file of facts ${edited.file?.source.name} has changed`;
  if (Object.entries(old).some(([name, value]) => now[name as keyof Outputs] !== value))
    return "it had other settings of --record, --trace, --time-moves or --no-games-csv";
  return String(facts.map(({ name }) => name)) === String(now.facts?.map(({ name }) => name) ?? [])
    ? undefined
    : "it was started by a version of uno-arena that has other facts";
}

/** The first thing that keeps one run from going on as the other, if there is one. */
export function whyNotResumable(before: JobFile, now: JobFile): string | undefined {
  const [old, job] = [before.job, now.job];
  if (old.seed !== job.seed) return `the seed was ${quote(old.seed)}, and is now ${quote(job.seed)}`;
  return (
    differenceInFlags(before, now) ??
    differenceInRules(old, job) ??
    differenceInEntrants(before, job) ??
    differenceInOutputs(before.outputs, now.outputs) ??
    (before.engine === now.engine
      ? undefined
      : `this version plays games differently (${installAdvice(before.version)})`)
  );
}
