import { COMPARE_DEFAULTS as DEFAULTS, planCompare } from "../../experiments/compare.js";
import { LIMITS } from "../../input/limits.js";
import { type Command, Exit } from "../args.js";
import { EACH_GAME, LONG_RUN, NO_DUPLICATE, rulesFlag, SEED, valued } from "../flags.js";
import { runExperiment } from "../long-run.js";

const LARGEST_ELO = 500;

export const command: Command = {
  flags: {
    ...rulesFlag("simple", false),
    elo0: valued("a gain that counts as not better, in Elo", String(DEFAULTS.elo0)),
    elo1: valued("a gain that counts as better; 7 Elo is one point of win rate", String(DEFAULTS.elo1)),
    alpha: valued('the chance of a false "better"', String(DEFAULTS.alpha)),
    beta: valued('the chance of a false "not-better"', String(DEFAULTS.beta)),
    games: valued('the test stops here at the latest, as "undecided"', String(DEFAULTS.games)),
    confirm: valued("fresh games for the size of the gain", "as many as the test took"),
    ...SEED,
    ...NO_DUPLICATE,
    ...LONG_RUN,
    ...EACH_GAME,
  },
  examples: [
    ["compare ./bot.ts heuristic --rules sesame", "exits 0 only if the bot is better"],
    ["compare ./new.ts ./old.ts --elo0=-5 --elo1 0", "exits 0 if it is no worse"],
  ],
  run(args) {
    const [elo0, elo1] = (["elo0", "elo1"] as const).map(
      (name) => args.number(name, -LARGEST_ELO, LARGEST_ELO) ?? DEFAULTS[name],
    );
    const [alpha, beta] = (["alpha", "beta"] as const).map((name) => args.fraction(name, 1e-6, 0.4) ?? DEFAULTS[name]);
    const confirm = args.count("confirm", 1, LIMITS.gamesPerTable);
    const strategies = [...args.all("new"), ...args.all("old")];
    return runExperiment(args, {
      kind: "compare",
      rules: "simple",
      plan: (request, arena) => planCompare({ ...request, strategies, elo0, elo1, alpha, beta, confirm }, arena),
      finish: ({ verdict }) => (verdict === "better" ? Exit.done : Exit.difference),
    });
  },
};
