import { join } from "node:path";
import { Readable } from "node:stream";
import { playInConsole } from "../../../src/commands/play/console/console-game.js";
import { Terminal } from "../../../src/commands/play/console/terminal.js";
import { WebSession } from "../../../src/commands/play/web/web-session.js";
import { readTable } from "../../../src/commands/scenario/file.js";
import { resolveRules } from "../../../src/io/rule-files/resolve.js";
import { scratch } from "../../support/cli.js";

/** A match with a card for each of the newer effects, as a scenario's `rules`. */
export const INVENTED = JSON.stringify({
  extends: "classic",
  matchTo: 100,
  cards: {
    "+5": { draw: 5 },
    A: { skip: "all" },
    D: { discardColor: true },
    WS: { swapHands: true },
    WX: { shuffleHands: true },
  },
  deckChanges: { "B+5": 2, RA: 2, RD: 2, GD: 2, WS: 2, WX: 2 },
});

async function sessionOf(deal, save) {
  const [simple] = await resolveRules(["simple"]);
  return { ...readTable(join(scratch({ "deal.yaml": deal }), "deal.yaml"), simple), seed: "1", save };
}

/** An opponent on this thread, which by default makes the first legal move. */
const opponentOf = (name, choose = (game) => game.legal[0]) => ({ name, choose: async (game) => choose(game) });

/** A console game in this process, from a scenario's text. */
export async function playTyped(deal, answers, opponents = []) {
  let stdout = "";
  const input = Readable.from([Buffer.from(answers.join("\n"))]);
  const terminal = new Terminal(input, { write: (text) => (stdout += text) }, {});
  await playInConsole(
    terminal,
    await sessionOf(deal),
    opponents.map((name) => opponentOf(name)),
  );
  return { stdout };
}

/** A browser game in this process, started, with no page. `send` speaks from the latest scene unless given `at`. */
export async function sitAtWeb(deal, save, choose) {
  const session = new WebSession(await sessionOf(deal, save), [opponentOf("first", choose)]);
  let latest = await session.answer({ type: "start", opponent: 0 });
  const send = async (type, more = {}) => {
    latest = await session.answer({ type, at: latest.scene.at, ...more });
    return latest;
  };
  return { session, send, move: (move) => send("move", { move }) };
}
