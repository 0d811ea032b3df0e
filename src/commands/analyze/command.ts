import type { Entrant } from "../../bots/entrant.js";
import { remembered } from "../../bots/remembered.js";
import { InputError, Interrupted, ifInterrupted } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { VERSION } from "../../io/package.js";
import { toPlainJson } from "../../io/plain.js";
import { csvTables } from "../../report/csv-file.js";
import { terminalText } from "../../report/terminal.js";
import type { Arena } from "../../runner/arena.js";
import { requireLoaded } from "../../runner/entrants.js";
import type { Namer } from "../shared/arena.js";
import { defineCommand, Exit, filesRemark, libraryFunction } from "../shared/command.js";
import { LOG_RULES } from "../shared/game-file.js";
import { count, requiredPath, text, toggle } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { HOOKS, OUT, OUTPUT_GROUP, RUNNING, SEED, STEP, TIME_LIMITS } from "../shared/options/shared.js";
import { type StrategyWithParams, strategyFlag } from "../shared/options/strategies.js";
import { repeatCommand } from "../shared/repeat.js";
import { resultWriter, writeTables } from "../shared/report/files.js";
import { Analysis } from "./analysis.js";
import { type Analyst, withAnalyst } from "./analyst.js";
import { DEFAULT_GAMES, type PickedGame, type PickedGames, pickGames } from "./pick-games.js";
import { DECISIONS_CSV } from "./report/csv.js";
import { ANALYSIS_FILES, analysisReport } from "./report/report.js";
import type { AnalyzeResult } from "./result.js";
import { Reviewer } from "./reviewer.js";
import { scenarioWriter } from "./scenarios.js";
import { StandIns } from "./stand-ins.js";

const DEFAULTS = { judge: "learned", worst: 3, seed: "1" };

const OPTIONS = {
  path: requiredPath("<path>", "a folder that was written with --out, a record, or a log of another program's games"),
  ...LOG_RULES,
  player: text("analyse only the player of this name"),
  judge: strategyFlag("the strategy whose moves the players' are held against", DEFAULTS.judge),
  versus: strategyFlag("also show where this strategy would choose differently, and who is right"),
  games: count("how many games to analyse", {
    max: LIMITS.analyzedGames,
    defaultHelp: `${DEFAULT_GAMES.ofRun}, or ${DEFAULT_GAMES.ofLog} of a log`,
  }),
  game: count("annotate this game, move by move", {
    min: 0,
    max: LIMITS.gamesPerCommand,
    refusal: ({ games }) => games !== undefined && "names one game, and --games says how many to take. Give one.",
  }),
  ...STEP,
  worst: count("how many of each player's worst decisions to show", {
    min: 0,
    max: LIMITS.worstDecisions,
    default: DEFAULTS.worst,
    hidesDefault: true,
  }),
  samples: count("imagined games for each move that is tried", {
    max: LIMITS.analysisSamples,
    defaultHelp: "what fits in about 30 s for 100 games",
  }),
  playout: strategyFlag(
    "who plays imagined games for the judge, and for each player that is not a quick built-in one",
    "they do if they can, or else the built-in one most like them",
  ),
  seed: { ...SEED.seed, help: "any text; the same seed gives the same figures", defaultHelp: DEFAULTS.seed },
  ...OUT,
  scenarios: text("save the clear mistakes, or the position of --step, in this scenario file", OUTPUT_GROUP),
  overwrite: toggle("replace the analysis in --out, and the file of --scenarios", {
    ...OUTPUT_GROUP,
    refusal: ({ out, scenarios }) => !out && !scenarios && "has nothing to replace. Add --out DIR or --scenarios FILE.",
  }),
  workers: RUNNING.workers,
  ...TIME_LIMITS,
  ...HOOKS,
};

export interface AnalyzeOptions extends OptionsOf<typeof OPTIONS> {}
type Options = Checked<typeof OPTIONS>;

/** The result when the signal comes before the first game is finished. */
const NOTHING_ANALYSED = {
  ...({ format: 2, kind: "analyze", version: VERSION, partial: true, command: "", judge: "", playout: "" } as const),
  ...{ games: 0, unfinished: 0, cutShort: 0, unplayed: 0, rules: [], standIns: [], players: [] },
};

async function enterOne(text: string, { games }: PickedGames, arena: Arena): Promise<Entrant> {
  const entrants = (await arena.enter([text], games[0].rules)).map(({ entrant }) => entrant);
  if (entrants.length > 1) throw new InputError(`${text} holds several strategies. Name one of its files.`);
  return entrants[0];
}

async function analyzeIn(analyst: Analyst, namesOf: Namer, options: Options): Promise<AnalyzeResult> {
  const { arena } = analyst;
  const { path, player, game, step, out, seed = DEFAULTS.seed } = options;
  const named = (given?: StrategyWithParams): string | undefined => given && namesOf([given])[0];
  const texts = { judge: named(options.judge), versus: named(options.versus), playout: named(options.playout) };
  const writeScenarios = scenarioWriter(options.scenarios, options.overwrite, arena.options.warn);
  const picked = await pickGames(options, arena);
  if (game === undefined && picked.run?.batches.some(({ params }) => params))
    arena.options.warn("this run tried several sets of parameters under one name, and their losses are added up.");

  const entered = new Map<string, Promise<Entrant>>();
  const enter = (text: string): Promise<Entrant> => remembered(entered, text, () => enterOne(text, picked, arena));
  const judges = [await enter(texts.judge ?? DEFAULTS.judge), ...(texts.versus ? [await enter(texts.versus)] : [])];
  const playout = texts.playout === undefined ? undefined : await enter(texts.playout);
  if (playout?.source.kind === "program")
    throw new InputError("a program is too slow for --playout. Name a built-in strategy or a file.");
  requireLoaded(playout ? [...judges, playout] : judges);
  const writeFiles = await resultWriter(ANALYSIS_FILES, { ...options, inputs: [path, ...arena.inputFiles()] });
  const standIns = await StandIns.of(picked, analyst, seed, playout);
  const reviewers: Reviewer[] = [];
  for (const judge of judges) {
    const playsOn = playout ?? ((await standIns.isQuick(judge)) ? judge : await enter(DEFAULTS.judge));
    reviewers.push(new Reviewer(judge, playsOn, analyst, standIns, seed));
  }
  const analysis = new Analysis({ ...options, seed }, picked, reviewers, standIns, analyst);
  const { games, players, decisions, moves } = await analysis.perform();
  if (games.length === 0) throw new Interrupted();

  const records = games.map(({ record }) => record);
  const opponents = new Set(records.flatMap((record) => record.players).filter((name) => name !== player));
  const replaced = [...opponents].filter((name) => !standIns.partOf(name).isItself);
  const result: AnalyzeResult = toPlainJson({
    format: 2,
    kind: "analyze",
    version: VERSION,
    command: repeatCommand("analyze", OPTIONS, { ...options, ...texts, seed }),
    seed,
    partial: arena.options.signal?.aborted === true,
    rules: [...new Map(games.map(({ rules }) => [JSON.stringify(rules), rules])).values()],
    judge: judges[0].label,
    playout: reviewers[0].playout.label,
    standIns: replaced,
    playedBy: replaced.map((name) => standIns.partOf(name).entrant.label),
    games: records.length,
    unfinished: records.filter(({ outcome }) => outcome === "unfinished").length,
    cutShort: records.filter(({ outcome }) => outcome === "fault" || outcome === "abandoned").length,
    unplayed: picked.unplayed,
    skipped: picked.skipped,
    players,
    moves,
    winner: moves && (records[0].players[records[0].winner ?? -1] ?? null),
  } as const);
  await writeFiles(result);
  if (out !== undefined) writeTables(out, { csv: csvTables([DECISIONS_CSV], decisions) }, options.bom);
  const saved = step === undefined ? players.flatMap(({ worst }) => worst).filter(({ isMistake }) => isMistake) : moves;
  const positions = (saved ?? []).map((move) => ({ move, game: analysis.gamesOfMoves.get(move) as PickedGame }));
  if (!result.partial) writeScenarios(positions, standIns.entrants);
  return result;
}

export const command = defineCommand({
  name: "analyze",
  summary: "show what costs a player its games, and what to do about it",
  examples: [
    ["analyze reports/bot --player bot", "see where a bot loses its chance of winning"],
    ["analyze reports/bot --player bot --versus ./new.js", "see where another version differs, and who is right"],
    ["analyze club.jsonl --rules classic", "rate and advise the people in a log"],
    ["analyze my-game.jsonl --game 0 --out reports/my-game", "annotate a game that you played, and draw its chart"],
  ],
  options: OPTIONS,
  perform: (options) =>
    withAnalyst(options, (analyst, namesOf) => analyzeIn(analyst, namesOf, options)).catch(
      ifInterrupted<AnalyzeResult>({ ...NOTHING_ANALYSED, seed: options.seed ?? DEFAULTS.seed }),
    ),
  text: (result) => (result.games === 0 ? [] : terminalText(analysisReport(result))),
  remarks: (result, { out }) =>
    result.games === 0
      ? { notes: ["Interrupted before any game was analysed."] }
      : { warnings: analysisReport(result).warnings, files: filesRemark(out) },
  exitCode: ({ partial }) => (partial ? Exit.interrupted : Exit.done),
  csv: ANALYSIS_FILES.csv,
  files: ANALYSIS_FILES,
});

/** Judges the decisions in stored games, and says where a player loses its chance of winning. */
export const analyze = libraryFunction("analyze", command);
