import { join } from "node:path";
import { checkTunedPath, writeTunedFile } from "../../bots/tuned-file.js";
import { planTune, TUNE_DEFAULTS } from "../../experiments/tune.js";
import { LIMITS } from "../../input/limits.js";
import { TUNED } from "../../report/files.js";
import { type Command, Exit } from "../args.js";
import { LONG_RUN, NO_DUPLICATE, rulesFlag, SEED, toggle, valued } from "../flags.js";
import { runExperiment } from "../long-run.js";
import { note } from "../print.js";

export const command: Command = {
  flags: {
    against: {
      type: "string",
      array: true,
      requiresArg: true,
      describe: "an opponent, or a pool of them",
      defaultDescription: "random",
    },
    save: valued("write the tuned strategy to this .json file"),
    target: valued("tune to this win rate, as in 0.5, and not to the highest"),
    only: valued("tune just these parameters, with commas between"),
    "from-zero": toggle("start from 0 and false, and not from the defaults"),
    ...rulesFlag("simple"),
    players: { ...valued("seats at a table", "2"), alias: "seats" },
    games: valued("games for each candidate of the last generation", String(TUNE_DEFAULTS.games)),
    generations: valued("generations of candidates", "by the number of parameters"),
    population: valued("candidates in each generation", "by the number of parameters"),
    confirm: valued("fresh games for the figure that is reported", "25 times --games"),
    ...SEED,
    ...NO_DUPLICATE,
    ...LONG_RUN,
  },
  examples: [
    ["tune ./bot.ts --against first saver --save tuned.json", "against a pool"],
    ["tune heuristic --against first --target 0.4 --save gentle.json", "to a win rate"],
  ],
  run(args) {
    const [save, out, against] = [args.text("save"), args.text("out"), args.all("against")];
    const own = {
      strategies: args.all("strategy"),
      against: against.length > 0 ? against : ["random"],
      players: args.count("players", 2, LIMITS.players) ?? 2,
      target: args.fraction("target", 0, 1),
      only: args.list("only"),
      fromZero: args.has("from-zero"),
      generations: args.count("generations", 1, LIMITS.generations),
      population: args.count("population", 4, LIMITS.population),
      confirm: args.count("confirm", 1, LIMITS.gamesPerTable),
    };
    if (save !== undefined) checkTunedPath(save);
    return runExperiment(args, {
      kind: "tune",
      rules: "simple",
      plan: (request, arena) => planTune({ ...request, ...own }, arena),
      finish({ params, command, verdict, confirmation }, { job }) {
        const paths = [save, out && join(out, TUNED)].filter((path) => path !== undefined);
        const winRate = verdict === "no-gain" ? confirmation?.before : confirmation?.after;
        for (const path of paths) writeTunedFile(path, job.entrants[0].source, params, { command, verdict, winRate });
        note(
          paths.length > 0
            ? `Saved ${paths[0]}. Name it wherever a strategy goes.`
            : "Nothing is saved without --save FILE.json or --out DIR.",
        );
        return Exit.done;
      },
    });
  },
};
