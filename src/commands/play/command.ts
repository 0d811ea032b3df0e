import { changesBetween, chooseSeed, withSettings } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { resolveRules } from "../../io/rule-files/resolve.js";
import { withArena } from "../shared/arena.js";
import { defineCommand, Exit } from "../shared/command.js";
import { count, text, toggle } from "../shared/options/kinds.js";
import type { Checked } from "../shared/options/option.js";
import { optionalRuleSet } from "../shared/options/rule-list.js";
import { MESSAGES, SEED, SIGNAL, TIME_LIMITS } from "../shared/options/shared.js";
import { strategiesFlag } from "../shared/options/strategies.js";
import { enterStrategies } from "../shared/plan.js";
import { playInConsole } from "./console/console-game.js";
import { checkSeats } from "./console/seating.js";
import { Terminal } from "./console/terminal.js";
import type { PlaySession } from "./live-game.js";
import { ThreadOpponent } from "./opponent.js";
import { saveGamesTo } from "./saving.js";

const LEVELS = ["easy", "medium", "hard"];

const OPTIONS = {
  web: toggle("play in a browser, against the computer"),
  opponent: {
    ...strategiesFlag(
      "a computer player; in the console each one given is seated, and with --web several make a menu to pick one from",
      "none, or with --web a choice of easy, medium and hard",
    ),
    form: "repeated" as const,
  },
  ...optionalRuleSet("simple, or with --web sesame"),
  ...SEED,
  deal: text("take the table from this scenario file"),
  save: text("keep the game in this file, for replay"),
  port: count("for --web; 0 takes any free one", {
    min: 0,
    max: 65_535,
    defaultHelp: "7707, or the next that is free",
    refusal: ({ web }) => !web && "is for the browser game. Add --web.",
  }),
  ...TIME_LIMITS,
  ...SIGNAL,
  ...MESSAGES,
};

type Request = Checked<typeof OPTIONS>;

async function chooseTable({
  rules: named,
  hasBroughtRules,
  set,
  deal,
  web,
}: Request): Promise<Pick<PlaySession, "rules" | "position">> {
  const [base] = await resolveRules(named ?? [web ? "sesame" : "simple"]);
  const { rules, position } = deal
    ? (await import("../scenario/file.js")).readTable(deal, base)
    : { rules: base, position: undefined };
  if (named && !hasBroughtRules && changesBetween(base, rules).length > 0)
    throw new InputError(`${deal} names other rules than --rules does. Leave out --rules.`);
  return { rules: withSettings(rules, set), position };
}

function announceSeed({ seed: given, onNote }: Request, seed: string): void {
  if (given === undefined) onNote?.(`Seed: ${seed}`);
}

async function serveGame(session: PlaySession, opponents: readonly ThreadOpponent[], request: Request): Promise<void> {
  const [{ WebSession }, { serve }] = await Promise.all([import("./web/web-session.js"), import("./web/server.js")]);
  if ((session.position?.hands.length ?? 2) !== 2)
    throw new InputError("the browser game is for two. Give a deal with two hands.");
  checkSeats(session, 1);
  const url = await serve(new WebSession(session, opponents), request.port);
  announceSeed(request, session.seed);
  process.stdout.write(`Open ${url} in your browser. Ctrl-C ends the game.\n`);
  await new Promise(() => {});
}

export const command = defineCommand({
  name: "play",
  summary: "play a game yourself, in the console or a browser",
  examples: [
    ["play", "play with two to four people at one console"],
    ["play --opponent hard --rules classic --save game.jsonl", "play against the computer, and save the game"],
    ["play --web", "play Sesame Street Uno in a browser"],
  ],
  options: OPTIONS,
  async perform(request) {
    const { web, opponent, save, onWarning = process.emitWarning } = request;
    const session = {
      ...(await chooseTable(request)),
      seed: chooseSeed(request.seed),
      save: save === undefined ? undefined : saveGamesTo(save, onWarning),
    };
    const opponents = await withArena(request, async (arena, namesOf) => {
      const names = opponent ? namesOf(opponent) : web ? LEVELS : [];
      const entrants = await enterStrategies(arena, names, session.rules);
      return entrants.map((entrant) => new ThreadOpponent(entrant, arena.limits));
    });
    const closeAll = (): Promise<unknown> => Promise.all(opponents.map((opponent) => opponent.close()));
    request.signal?.addEventListener("abort", async () => {
      process.stdout.write("\n");
      await closeAll();
      process.exit(Exit.interrupted);
    });
    try {
      if (web) await serveGame(session, opponents, request);
      checkSeats(session, opponents.length);
      // A piped game and one from --deal print nothing but the game, so that they can be compared with a transcript.
      if (process.stdin.isTTY && !session.position) announceSeed(request, session.seed);
      await playInConsole(new Terminal(process.stdin, process.stdout, process.env), session, opponents);
    } finally {
      await closeAll();
    }
  },
});
