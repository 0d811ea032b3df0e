// Our own engine behind the adapter's protocol. Its arguments are its rules, and what to do in place of a draw.
import { createInterface } from "node:readline";
import { findMove, namedRules, Referee } from "../../../../dist/src/core/index.js";

const [name, misdeed] = process.argv.slice(2);
const rules = namedRules(name);
let referee;

for await (const line of createInterface({ input: process.stdin })) {
  const { type, players, seed, move } = JSON.parse(line);
  if (misdeed && move === "draw") {
    if (misdeed === "crash") process.exit(3);
    if (misdeed === "chatter") console.log("drawing");
    if (misdeed === "flood") process.stdout.write("x".repeat(1e6));
    continue;
  }
  if (type === "start") referee = Referee.fromSeed(rules, players, String(seed), 0);
  const refused = type === "move" && !referee.isLegal(findMove(move, rules));
  if (type === "move" && !refused) referee.play(move);
  const { hands, topText: top, turn, direction, winner, score } = referee;
  const deal = type === "start" ? referee.chance : undefined;
  const table = { deal, hands, top, turn, direction, winner: winner < 0 ? null : winner, score };
  console.log(JSON.stringify({ ...table, refused, legal: referee.legalMoves() }));
}
