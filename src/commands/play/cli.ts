import { hardPlayer } from "../../../strategies/hard.js";
import { catalog } from "../../catalog.js";
import { type Args, type Command, Exit } from "../../cli/args.js";
import { rulesFlag, seedOf, settingsOf, TIME_LIMITS, toggle, valued, withArena } from "../../cli/flags.js";
import { interruption } from "../../cli/interruption.js";
import { note, print, warn } from "../../cli/print.js";
import { changesBetween, withSettings } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { resolveRules } from "../../io/rule-files/resolve.js";
import { requireLoaded } from "../../runner/entrants.js";
import { playInConsole } from "./console/console-game.js";
import { checkSeats } from "./console/seating.js";
import { Terminal } from "./console/terminal.js";
import type { PlaySession } from "./live-game.js";
import { ThreadOpponent } from "./opponent.js";
import { saverTo } from "./saving.js";

const LEVELS = ["easy", "medium", "hard"];

async function tableOf(args: Args): Promise<Pick<PlaySession, "rules" | "position">> {
  const [named, deal] = [args.list("rules"), args.text("deal")];
  const [base, second] = await resolveRules(named ?? [args.has("web") ? "sesame" : "simple"]);
  if (second) throw new InputError("a game has one rule set. Give one.");
  const { rules, position } = deal
    ? (await import("../scenario/file.js")).readTable(deal, base)
    : { rules: base, position: undefined };
  if (named && changesBetween(base, rules).length > 0)
    throw new InputError(`${deal} names other rules than --rules does. Leave out --rules.`);
  return { rules: withSettings(rules, settingsOf(args)), position };
}

function announceSeed(args: Args, seed: string): void {
  if (args.text("seed") === undefined) note(`Seed: ${seed}`);
}

async function serveGame(session: PlaySession, opponents: readonly ThreadOpponent[], args: Args): Promise<void> {
  const [{ WebSession }, { serve }] = await Promise.all([import("./web/web-session.js"), import("./web/server.js")]);
  if ((session.position?.hands.length ?? 2) !== 2)
    throw new InputError("the browser game is for two. Give a deal with two hands.");
  checkSeats(session, 1);
  const startsAtOnce = args.all("opponent").length === 1;
  const webSession = new WebSession(session, {
    opponents,
    startsAtOnce,
    adviser: hardPlayer,
  });
  const url = await serve(webSession, args.count("port", 0, 65_535));
  announceSeed(args, session.seed);
  print(`Open ${url} in your browser. Ctrl-C ends the game.`);
  await new Promise(() => {});
}

export const command: Command = {
  flags: {
    web: toggle("play in a browser, against the computer"),
    opponent: valued(
      "a computer player; in the console each one given is seated, and with --web several make a menu to pick one from",
      "none, or with --web a choice of easy, medium and hard",
    ),
    ...rulesFlag("simple, or with --web sesame", false),
    seed: valued("repeat a deal"),
    deal: valued("take the table from this scenario file"),
    save: { ...valued("keep the game in this file, for replay"), alias: "record" },
    port: valued("for --web; 0 takes any free one", "7707, or the next that is free"),
    ...TIME_LIMITS,
  },
  examples: [
    ["play", "play with two to four people at one console"],
    ["play --opponent hard --rules classic --save game.jsonl", "play against the computer, and save the game"],
    ["play --web", "play Sesame Street Uno in a browser"],
  ],
  async run(args) {
    const [isWeb, path] = [args.has("web"), args.text("save")];
    if (!isWeb && args.text("port")) throw new InputError("--port is for the browser game. Add --web.");
    const session = {
      ...(await tableOf(args)),
      seed: seedOf(args),
      save: path === undefined ? undefined : saverTo(path, warn),
    };
    const names = isWeb && args.all("opponent").length === 0 ? LEVELS : args.all("opponent");
    const opponents = await withArena(args, async (arena) => {
      const entrants = (await arena.enter(names, session.rules)).map(({ entrant }) => entrant);
      requireLoaded(entrants);
      return entrants.map((entrant) => new ThreadOpponent(entrant, arena.limits, catalog.workerScript));
    });
    const closeAll = (): Promise<unknown> => Promise.all(opponents.map((opponent) => opponent.close()));
    interruption().addEventListener("abort", async () => {
      print("");
      await closeAll();
      process.exit(Exit.interrupted);
    });
    try {
      if (isWeb) await serveGame(session, opponents, args);
      checkSeats(session, opponents.length);
      // A piped game and one from --deal print nothing but the game, so that they can be compared with a transcript.
      if (process.stdin.isTTY && !session.position) announceSeed(args, session.seed);
      await playInConsole(new Terminal(process.stdin, process.stdout, process.env), session, opponents);
      return Exit.done;
    } finally {
      await closeAll();
    }
  },
};
