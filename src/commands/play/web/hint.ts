import { hardPlayer } from "../../../../strategies/hard.js";
import { type Move, rngFromStream, Stream, seedKeys } from "../../../core/index.js";
import type { LiveGame } from "../live-game.js";
import { chanceAgainst } from "./chance.js";
import { cardName } from "./faces.js";
import type { Reply } from "./protocol.js";
import { PERSON, type WebGame } from "./web-game.js";

const PLAIN_ADVICE = { draw: "draw a card", pass: "keep the card", challenge: "challenge", accept: "take the cards" };

function describeAdvice(move: Move, game: LiveGame): string {
  if (move.kind === "color") return `pick ${move.color}`;
  if (move.kind === "pass" && !game.offersOnlyDrawnCard) return "keep your cards";
  if (move.kind !== "play") return PLAIN_ADVICE[move.kind];
  const call = game.needsUno(move) ? "press UNO!, then " : "";
  return `${call}play ${cardName(move.card, game.session.rules)}${move.color ? ` and pick ${move.color}` : ""}`;
}

/** It sees only the person's view, and gives the same answer however often it is asked. */
export function makeHint(game: WebGame): Reply["hint"] {
  const view = game.referee.view(PERSON);
  const stream = new Stream().restart(seedKeys(game.session.seed, "hint").seats[PERSON], view.history.length, 0);
  const rng = rngFromStream(stream);
  const move = hardPlayer(view.rules, rng).choose(view, game.legal);
  const { name, entrant } = game.opponent;
  const percent = Math.round(100 * chanceAgainst(entrant, view, move, rng));
  const aim = view.rules.matchTo > 0 ? "win this hand" : "win";
  const whom = entrant?.source.kind === "builtin" ? name : "a strong player";
  const chance = `If you go on playing well, your chance to ${aim} against ${whom} is about ${percent}%.`;
  return { move: String(move), text: `Hint: ${describeAdvice(move, game)}. ${chance}` };
}
