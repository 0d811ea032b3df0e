import { join } from "node:path";
import { changesBetween, checkTable, chooseSeed, largestTable, RULE_SETS, rulesTitle } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { writeAtomically } from "../../io/files.js";
import { VERSION } from "../../io/package.js";
import { toPlainJson } from "../../io/plain.js";
import { readKnown } from "../../io/rule-files/known.js";
import { resolveRules } from "../../io/rule-files/resolve.js";
import { shellWord } from "../../io/text.js";
import { junitWriter } from "../../report/junit.js";
import { defineCommand, Exit, filesRemark, libraryFunction } from "../shared/command.js";
import { count, custom, readTexts, text, toggle } from "../shared/options/kinds.js";
import { type Checked, flagName, type OptionsOf } from "../shared/options/option.js";
import { optionalRuleSet } from "../shared/options/rule-list.js";
import { HOOKS, JUNIT, OUT, OUTPUT_GROUP, SEED, TIME_LIMITS, timeLimits } from "../shared/options/shared.js";
import { repeatCommand } from "../shared/repeat.js";
import { resultWriter } from "../shared/report/files.js";
import { tableSizes } from "../shared/seats.js";
import { verifyAdapter } from "./adapter/verify-adapter.js";
import { verifyConsoles } from "./console/console.js";
import { findPrograms, parseCommand } from "./console/programs.js";
import type { Plan } from "./game.js";
import { verifyLog } from "./log/verify-log.js";
import { SCENARIOS, scenariosText, VERIFY_FILES, verifyCases, verifyText } from "./report.js";
import type { Verdict, VerifyResult } from "./result.js";
import { rulesWriter } from "./saved.js";

const ADAPTER_GAMES = 300;
const CONSOLE_GAMES = 18;

type Texts = string | readonly string[];

const OPTIONS = {
  source: custom<Texts, string[]>(
    "argument",
    'logs of games, an adapter such as "cmd:node adapter.js", or with --console, programs',
    readTexts,
    { usage: "[source..]" },
  ),
  console: custom<boolean | Texts, string[] | undefined>(
    "toggle",
    "check programs that speak the console dialogue, by the simple rules",
    (value, name) => (typeof value === "boolean" ? (value ? [] : undefined) : readTexts(value, name)),
  ),
  build: text('with --console: a command that builds each submission, in a copy of its folder, such as "g++ *.cpp"'),
  start: text('with --console: a command that starts each submission, in its folder, such as "python3 uno.py"'),
  ...optionalRuleSet("classic, or with --console simple"),
  games: count("games to play against an adapter, or with each console program", {
    defaultHelp: `${ADAPTER_GAMES}, or ${CONSOLE_GAMES}`,
  }),
  players: tableSizes("table sizes for an adapter, with commas between them", "2,3,4"),
  ...SEED,
  save: text("write the rules that the program plays, and its other differences, to this .yaml file", OUTPUT_GROUP),
  ...JUNIT,
  ...OUT,
  overwrite: toggle("replace the results in --out, and a file of --save that has been edited", {
    ...OUTPUT_GROUP,
    refusal: ({ out, save }) =>
      (out ?? save) === undefined && "needs something to replace. Add --out DIR or --save FILE.",
  }),
  ...TIME_LIMITS,
  ...HOOKS,
};

export interface VerifyOptions extends OptionsOf<typeof OPTIONS> {}

type Options = Checked<typeof OPTIONS>;
type Verdicts = [program: string, Verdict][];

function refuseIdle(options: Options, names: readonly (keyof typeof OPTIONS)[], why: string): void {
  const idle = names.find((name) => options[name] !== OPTIONS[name].read(undefined, name));
  if (idle) throw new InputError(`--${flagName(idle, OPTIONS[idle])} would do nothing, as ${why}. Leave it out.`);
}

function checkConsoles(sources: readonly string[], plan: Plan, options: Options): Promise<Verdicts> {
  if (changesBetween(RULE_SETS.simple.rules, plan.rules).length > 0)
    throw new InputError("a console program is checked by the simple rules. Leave out --rules and --set.");
  refuseIdle(options, ["save"], "a console program is held to the simple rules");
  refuseIdle(options, ["players"], "a console program is played at 2, 3 and 4");
  return verifyConsoles(findPrograms(sources, options), plan);
}

async function checkAdapter([source, other]: readonly string[], plan: Plan, options: Options): Promise<Verdicts> {
  if (other !== undefined)
    throw new InputError("an adapter is verified on its own. Put its whole command in quotes, and give nothing else.");
  const { players = [2, 3, 4].filter((size) => size <= largestTable(plan.rules)) } = options;
  for (const size of players) checkTable(plan.rules, size);
  return [[source, await verifyAdapter(parseCommand(source) as string, players, plan)]];
}

async function checkLogs(sources: readonly string[], plan: Plan, options: Options): Promise<Verdicts> {
  const idle = ["games", "players", "seed", "moveTimeout", "loadTimeout"] as const;
  refuseIdle(options, idle, "every game of a log is checked as it is");
  return [[sources.join(", "), await verifyLog(sources, plan)]];
}

async function perform(options: Options): Promise<VerifyResult | VerifyResult[]> {
  const { console: consoles, out, save, signal, onProgress } = options;
  const sources = [...(options.source ?? []), ...(consoles ?? [])];
  if (sources.length === 0) throw new InputError(`source is missing. Give ${OPTIONS.source.help}.`);
  const [rulesText = consoles ? "simple" : "classic"] = options.rules ?? [];
  const [rules] = await resolveRules([rulesText], options.set);
  const { known, paths } = readKnown(rulesText);
  const inputs = [...sources, ...paths];
  const writeJunit = junitWriter(options.junit);
  const writeRules = save === undefined ? undefined : rulesWriter(save, inputs, options.overwrite);
  if (save !== undefined) await resultWriter(VERIFY_FILES, { ...options, inputs, saved: save });
  const writeFiles = await resultWriter(VERIFY_FILES, { ...options, inputs, saved: options.junit });

  if (!consoles) refuseIdle(options, ["build", "start"], "only --console has submissions");
  const isLog = !consoles && sources.every((source) => parseCommand(source) === undefined);
  const seed = chooseSeed(options.seed);
  if (!isLog && options.seed === undefined) options.onNote?.(`Seed: ${seed}`);
  const { games = consoles ? CONSOLE_GAMES : ADAPTER_GAMES } = options;
  const plan = {
    rules,
    known,
    listsUntested: save !== undefined,
    games,
    seed,
    limits: timeLimits(options),
    signal,
    onProgress,
  };
  const verdicts = await (consoles ? checkConsoles : isLog ? checkLogs : checkAdapter)(sources, plan, options);
  const common = { rules: rulesTitle(rules), seed: isLog ? null : seed, partial: Boolean(signal?.aborted) };
  const repeat = repeatCommand("verify", OPTIONS, { ...options, source: sources, seed: common.seed });
  const results = verdicts.map(([program, verdict], index): VerifyResult => {
    const notes = common.partial ? [...verdict.notes, "This is partial: the check was interrupted."] : verdict.notes;
    const check = index === 0 ? { version: VERSION, command: repeat, rules } : undefined;
    return toPlainJson({ format: 1, program, ...common, ...verdict, notes, check } as const) as VerifyResult;
  });
  const document = consoles ? results : results[0];
  // A test report of an interrupted check would pass for a whole one.
  if (!common.partial) writeJunit(verifyCases(results));
  if (!common.partial) writeRules?.(rules, results[0]);
  await writeFiles(document);
  const scenarios = scenariosText(results);
  if (out !== undefined && scenarios) writeAtomically(join(out, SCENARIOS), scenarios);
  return document;
}

export const command = defineCommand({
  name: "verify",
  summary: "check another program's rules against ours",
  examples: [
    ["verify games.jsonl --save engine.yaml", "work out the rules of the games that your program logged"],
    ["verify games.jsonl --rules engine.yaml --junit junit.xml", "hold it to them, and fail on a new difference"],
    ['verify "cmd:node adapter.js"', "play your engine, move by move"],
    ['verify --console ./submissions --build "g++ *.cpp" --out marks', "build and check each student's console game"],
  ],
  options: OPTIONS,
  perform,
  text: (document) => verifyText([document].flat()),
  remarks(document, { out, save }) {
    const isSaved = save !== undefined && ![document].flat()[0].partial;
    const saved = isSaved && `The program's rules are in ${save}. To hold it to them, give --rules ${shellWord(save)}`;
    return { files: [saved, filesRemark(out)].filter(Boolean).join("\n") || undefined };
  },
  csv: VERIFY_FILES.csv,
  files: VERIFY_FILES,
  exitCode(document, { save }) {
    const results = [document].flat();
    if (results[0].partial) return Exit.interrupted;
    return save === undefined && results.some(({ differing }) => differing > 0) ? Exit.difference : Exit.done;
  },
});

/** Holds another program's rules against ours. Console programs give a list, with a result for each. */
export const verify = libraryFunction("verify", command) as {
  (options: VerifyOptions & { readonly console: true | Texts }): Promise<VerifyResult[]>;
  (options: VerifyOptions & { readonly console?: false }): Promise<VerifyResult>;
  (options: VerifyOptions): Promise<VerifyResult | VerifyResult[]>;
};
