import { RULE_SET_NAMES } from "../../core/index.js";
import { LIMITS } from "../../input/limits.js";
import { CHECK_GAMES, checkStrategy } from "../../regression/check/check.js";
import { checkText } from "../../report/check.js";
import { type Command, Exit } from "../args.js";
import { JSON_FLAG, RUNNING, requestOf, rulesFlag, SEED, seedOf, valued, withArena } from "../flags.js";
import { print, printJson } from "../print.js";

const RULES = RULE_SET_NAMES.join(",");

export const command: Command = {
  flags: {
    ...rulesFlag(RULES),
    games: valued("two-player games for each rule set; larger tables get a tenth", String(CHECK_GAMES)),
    ...SEED,
    ...JSON_FLAG,
    ...RUNNING,
  },
  examples: [
    ["check ./bot.ts", "a file"],
    ['check "cmd:python3 bot.py" --rules sesame', "a program, under one rule set"],
  ],
  async run(args) {
    const request = { ...requestOf(args, RULES, seedOf(args), LIMITS.baselineGames), strategies: args.all("strategy") };
    const result = await withArena(args, (arena) => checkStrategy(request, arena));
    const passed = result.findings.length === 0;
    if (args.has("json")) printJson({ format: 1, passed, ...result });
    else print(checkText(result));
    return passed ? Exit.done : Exit.difference;
  },
};
