import {
  checkTable,
  chooseSeed,
  OBSERVATION_VERSION,
  type ObservationField,
  observationLayout,
  type Rules,
  rulesFrom,
  withSettings,
} from "../../core/index.js";
import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { suggest } from "../../io/nearest.js";
import { builtPath } from "../../io/package.js";
import { parseIfInline } from "../../io/rule-files/resolve.js";
import { ON_DISK } from "../../io/rule-files/rule-file.js";
import { plural } from "../../io/text.js";
import { defineCommand, readCall } from "../shared/command.js";
import { count, custom, readText, toggle } from "../shared/options/kinds.js";
import type { Checked, OptionsOf, Values } from "../shared/options/option.js";
import { oneRuleSet } from "../shared/options/rule-list.js";
import { MESSAGES, SEED, TIME_LIMITS, timeLimits } from "../shared/options/shared.js";
import { type GivenStrategy, readStrategy, type StrategyWithParams } from "../shared/options/strategies.js";
import type { Frame } from "./frame.js";
import { gamesAgainst } from "./opponents.js";
import { AUTORESETS, type EnvSetup, type Games } from "./setup.js";
import { errorReply, serveRequests, WIRE_FORMAT } from "./wire.js";

type Autoreset = EnvSetup["autoreset"];

function readAutoreset(value: unknown, name: string): Autoreset {
  const text = readText(value, name);
  const found = AUTORESETS.find((mode) => mode === text);
  if (found) return found;
  throw new InputError(`${name} cannot be ${quote(text)}. ${suggest(text, AUTORESETS)}`);
}

const OPTIONS = {
  ...oneRuleSet("simple"),
  envs: count("the number of games that are stepped together", { max: LIMITS.envs, default: 1 }),
  opponents: custom<readonly GivenStrategy[], StrategyWithParams[]>(
    "words",
    "the strategies in the other seats",
    (value) => [value].flat().map(readStrategy),
    { names: "strategies", defaultHelp: "none, so that you play every seat" },
  ),
  players: count("the table's size; a single opponent fills all the other seats", {
    min: 2,
    max: LIMITS.players,
    defaultHelp: "2, or one more than the opponents",
  }),
  autoreset: custom<Autoreset, Autoreset, "same-step">(
    "value",
    "deal a finished game's row again in the same-step, or show its last position and deal in the next-step",
    readAutoreset,
    { default: "same-step" },
  ),
  illegalLoses: toggle("end a game with a reward of -1 after an illegal action, for learners that ignore the mask"),
  ...SEED,
  duplicate: toggle("play each deal once in every seat, as run does. A learner may then recognise the cards"),
  ...TIME_LIMITS,
  onWarning: MESSAGES.onWarning,
};

export interface EnvOptions extends OptionsOf<typeof OPTIONS> {}

/** What never changes in an environment. */
export interface EnvDescription {
  readonly rules: Rules;
  readonly players: number;
  readonly envs: number;
  /** The seed that it was created with, which is a fresh one if none was given. */
  readonly seed: string;
  /** Each action's move, as text. */
  readonly actions: readonly string[];
  readonly observationSize: number;
  readonly observationVersion: number;
  readonly observationFields: readonly ObservationField[];
}

/** The question in each game. Every array is new, and has a row for each game. */
export interface EnvState {
  readonly observations: Float32Array;
  /** 1 for each legal action. */
  readonly masks: Uint8Array;
  /** The seat that is asked. */
  readonly seats: Uint8Array;
  /** The game's number, as in `run`. */
  readonly games: Float64Array;
}

export interface EnvStep extends EnvState {
  /** For the seat that moved: 1 if it has won, -1 if another has, and otherwise 0. */
  readonly rewards: Float32Array;
  /** 1 where the game has ended, for any reason. */
  readonly dones: Uint8Array;
  /** 1 where it has ended unfinished, so that nobody won or lost. */
  readonly truncated: Uint8Array;
  /** The winner's seat, or -1. */
  readonly winners: Int8Array;
}

export interface Env extends EnvDescription {
  /** Deals each row its next game. With a seed, it starts again from that seed's first games. */
  reset(options?: { readonly seed?: string | number }): EnvState;
  /** Takes an action for each game. Without `illegalLoses`, an illegal one throws an `InputError`, and no game is changed. */
  step(actions: ArrayLike<number> | ArrayLike<bigint>): EnvStep;
  /** Stops the files and programs among the opponents. */
  close(): void;
}

function seatedOpponents({ opponents = [], players }: Checked<typeof OPTIONS>): StrategyWithParams[] {
  if (players === undefined || opponents.length === 0 || opponents.length === players - 1) return opponents;
  if (opponents.length === 1) return Array(players - 1).fill(opponents[0]);
  throw new InputError(
    `a table of ${players} has ${plural(players - 1, "opponent")}, not ${opponents.length}. Name one for each seat, or one for all.`,
  );
}

/** An environment whose results are still bytes, which `uno-arena env` sends as they are. */
interface OpenEnv {
  readonly description: EnvDescription;
  readonly games: Games;
}

function openEnv(options: Checked<typeof OPTIONS>): OpenEnv {
  const { envs, duplicate, autoreset, illegalLoses } = options;
  const rules = withSettings(rulesFrom(parseIfInline(options.rules[0]), ON_DISK), options.set);
  const opponents = seatedOpponents(options);
  const players = options.players ?? Math.max(2, opponents.length + 1);
  checkTable(rules, players);
  const common = { rules, players, envs, seed: chooseSeed(options.seed) };
  const limits = timeLimits(options);
  const { actions, size, fields } = observationLayout(rules, players);
  return {
    description: {
      ...common,
      actions: actions.moves.map(String),
      observationSize: size,
      observationVersion: OBSERVATION_VERSION,
      observationFields: fields,
    },
    games: gamesAgainst(opponents, { ...common, duplicate, autoreset, illegalLoses, limits }),
  };
}

function copyState({ observations, masks, seats, games }: Frame): EnvState {
  return {
    observations: new Float32Array(observations),
    masks: masks.slice(),
    seats: seats.slice(),
    games: games.slice(),
  };
}

/** An argmax from a tensor library is often a BigInt64Array. */
const asNumbers = (actions: ArrayLike<number> | ArrayLike<bigint>): ArrayLike<number> =>
  typeof actions?.[0] === "bigint"
    ? Array.from<number | bigint, number>(actions, Number)
    : (actions as ArrayLike<number>);

/** Many games to step through together, for training a model. */
export function createEnv(options: EnvOptions = {}): Env {
  const { description, games } = openEnv(readCall("createEnv", OPTIONS, [options]));
  const { frame } = games;
  return {
    ...description,
    reset(given = {}) {
      games.perform({ type: "reset", seed: readCall("reset", SEED, [given]).seed });
      return copyState(frame);
    },
    step(actions) {
      games.perform({ type: "step", actions: asNumbers(actions) });
      const { rewards, dones, truncated, winners } = frame;
      return {
        ...copyState(frame),
        rewards: new Float32Array(rewards),
        dones: dones.slice(),
        truncated: truncated.slice(),
        winners: winners.slice(),
      };
    },
    close: () => games.close(),
  };
}

const isServing = ({ json, pythonPath }: Values): boolean => !json && !pythonPath;

export const command = defineCommand({
  name: "env",
  summary: "serve a training environment to Python or another language",
  examples: [
    ["env --rules classic --json", "list the actions and the observation's fields"],
    ["env --rules sesame --envs 256 --opponents heuristic", "serve 256 games, as the Python module does"],
  ],
  options: {
    ...OPTIONS,
    json: toggle("only print the actions and the observation's fields, as one JSON document"),
    pythonPath: toggle("only print the folder of the Python module, for pip install or PYTHONPATH", {
      refusal: (_, given) =>
        Object.entries(OPTIONS).some(([name, { form }]) => form && given[name] !== undefined) &&
        "only prints a path, and takes no other flag.",
    }),
  },
  async perform(request) {
    if (request.pythonPath) return builtPath("../python");
    if (isServing(request) && process.stdout.isTTY)
      throw new InputError("env speaks to a program in binary, not to a terminal. Add --json to see what it offers.");
    const { description, games } = openEnv(request);
    try {
      if (isServing(request)) await serveRequests(description, games, process.stdin, process.stdout);
      return { format: WIRE_FORMAT, ...description };
    } finally {
      games.close();
    }
  },
  text: (result) => (typeof result === "string" ? result : []),
  // The client may be a notebook, where nobody sees stderr.
  onRefusal(error, typed) {
    if (isServing(typed) && !process.stdout.isTTY) process.stdout.write(errorReply(error));
  },
});
