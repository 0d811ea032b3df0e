import type { Entrant } from "../../bots/entrant.js";
import { InputError, Interrupted, ifInterrupted } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { VERSION } from "../../io/package.js";
import { toPlainJson } from "../../io/plain.js";
import { terminalText } from "../../report/terminal.js";
import { requireLoaded } from "../../runner/entrants.js";
import type { Namer } from "../shared/arena.js";
import { defineCommand, Exit, filesRemark, libraryFunction } from "../shared/command.js";
import { count, requiredPath, text, toggle } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { HOOKS, OUT, OUTPUT_GROUP, RUNNING, SEED, STEP, TIME_LIMITS } from "../shared/options/shared.js";
import { type StrategyWithParams, strategyFlag } from "../shared/options/strategies.js";
import { repeatCommand } from "../shared/repeat.js";
import { resultWriter } from "../shared/report/files.js";
import { Analysis } from "./analysis.js";
import { type Analyst, withAnalyst } from "./analyst.js";
import { castPlayers } from "./cast.js";
import { type PickedGame, pickGames } from "./pick-games.js";
import { ANALYSIS_FILES, analysisReport } from "./report.js";
import type { AnalyzeResult } from "./result.js";
import { Reviewer } from "./reviewer.js";
import { scenarioWriter } from "./scenarios.js";

const DEFAULTS = { judge: "learned", playout: "heuristic", games: 100, worst: 3, seed: "1" };

const OPTIONS = {
  path: requiredPath("<path>", "a folder that was written with --out, a record, or a game saved by play"),
  player: text("analyse only the player of this name"),
  judge: strategyFlag("the strategy whose moves the players' are held against", DEFAULTS.judge),
  versus: strategyFlag("also show where this strategy would choose differently, and who is right"),
  games: count("how many games to analyse", { max: LIMITS.analyzedGames, defaultHelp: `${DEFAULTS.games}` }),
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
    min: 10,
    max: LIMITS.analysisSamples,
    defaultHelp: "what fits in about 30 s for 100 games",
  }),
  playout: strategyFlag(
    "the strategy that plays imagined games to their end",
    `${DEFAULTS.playout}, and ${DEFAULTS.judge} for the decisions that are shown`,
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
  ...({ format: 1, kind: "analyze", version: VERSION, partial: true, command: "", judge: "", playout: "" } as const),
  ...{ games: 0, unfinished: 0, cutShort: 0, unplayed: 0, rules: [], standIns: [], players: [] },
};

async function analyzeIn(analyst: Analyst, namesOf: Namer, options: Options): Promise<AnalyzeResult> {
  const { arena } = analyst;
  const { path, player, game, step, seed = DEFAULTS.seed, games = DEFAULTS.games } = options;
  const named = (given?: StrategyWithParams): string | undefined => given && namesOf([given])[0];
  const texts = { judge: named(options.judge), versus: named(options.versus), playout: named(options.playout) };
  const writeScenarios = scenarioWriter(options.scenarios, options.overwrite, arena.options.warn);
  const request = { ...options, games };
  const picked = await pickGames(request, arena);
  if (game === undefined && picked.run?.batches.some(({ params }) => params))
    arena.options.warn("this run tried several sets of parameters under one name, and their losses are added up.");

  const enter = async (text: string, isPlayout = false): Promise<Entrant> => {
    const entrants = (await arena.enter([text], picked.games[0].rules)).map(({ entrant }) => entrant);
    if (entrants.length > 1) throw new InputError(`${text} holds several strategies. Name one of its files.`);
    if (isPlayout && entrants[0].source.kind === "program")
      throw new InputError("a program is too slow for --playout. Name a built-in strategy or a file.");
    requireLoaded(entrants);
    return entrants[0];
  };
  const advisers = [await enter(texts.judge ?? DEFAULTS.judge), ...(texts.versus ? [await enter(texts.versus)] : [])];
  const playout = await enter(texts.playout ?? DEFAULTS.playout, true);
  const careful = texts.playout ? playout : await enter(DEFAULTS.judge);
  const inputs = [path, ...arena.inputFiles()];
  const writeFiles = await resultWriter(ANALYSIS_FILES, { ...options, inputs });
  const casting = await castPlayers(picked, playout, careful, arena);
  const reviewer = new Reviewer(analyst, advisers, casting, seed);
  const analysis = new Analysis(request, picked, reviewer, arena);
  const { games: analysed, players, moves } = await analysis.perform();

  const records = analysed.map(({ record }) => record);
  const opponents = new Set(records.flatMap((record) => record.players).filter((name) => name !== player));
  const result: AnalyzeResult = toPlainJson({
    format: 1,
    kind: "analyze",
    version: VERSION,
    command: repeatCommand("analyze", OPTIONS, { ...options, ...texts, seed }),
    seed,
    partial: arena.options.signal?.aborted === true,
    rules: [...new Map(analysed.map(({ rules }) => [JSON.stringify(rules), rules])).values()],
    judge: advisers[0].label,
    playout: playout.label,
    standIns: [...opponents].filter((name) => !casting.playsItself(name)),
    games: records.length,
    unfinished: records.filter(({ outcome }) => outcome === "unfinished").length,
    cutShort: records.filter(({ outcome }) => outcome === "fault" || outcome === "abandoned").length,
    unplayed: picked.unplayed,
    players,
    moves,
  } as const);
  if (result.games === 0) throw new Interrupted();
  await writeFiles(result);
  const saved = step === undefined ? players.flatMap(({ worst }) => worst).filter(({ isMistake }) => isMistake) : moves;
  const positions = (saved ?? []).map((move) => ({ move, game: analysis.gamesOfMoves.get(move) as PickedGame }));
  if (!result.partial) writeScenarios(positions, casting.entrants);
  return result;
}

export const command = defineCommand({
  name: "analyze",
  summary: "show which kinds of mistake cost a player its games",
  examples: [
    ["analyze reports/bot --player bot", "see where a bot loses its chance of winning"],
    ["analyze reports/bot --player bot --versus ./new.js", "see where another version differs, and who is right"],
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
