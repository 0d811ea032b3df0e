// Logs that are written by hand.
import { join } from "node:path";
import { verify } from "../../../dist/src/index.js";
import { scratch } from "../../support/cli.js";
import { logText } from "./own-games.js";

export const fileOf = (text) => join(scratch({ "games.jsonl": text }), "games.jsonl");
export const check = (games, rules = "classic") => verify({ source: fileOf(logText(games)), rules });

/** A table is written as "B1 R2 / G3 W", the top card and the seat. */
const table = (hands, top, turn) => ({ hands: hands.split("/").map((hand) => hand.match(/\S+/g) ?? []), top, turn });
export const step = (move, ...after) => ({ move, ...table(...after) });
export const game = (start, ...steps) => ({ ...table(...start), steps });
