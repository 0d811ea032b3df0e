import { hardPlayer } from "../../../../strategies/hard.js";
import { type Move, rngFromStream, Stream, seedKeys } from "../../../core/index.js";
import type { LiveGame } from "../live-game.js";
import { cardName } from "./faces.js";
import type { Reply } from "./protocol.js";
import { PERSON } from "./web-game.js";

const PLAIN_ADVICE = { draw: "draw a card", pass: "keep the card", challenge: "challenge", accept: "take the cards" };

function describeAdvice(move: Move, game: LiveGame): string {
  if (move.kind === "color") return `pick ${move.color}`;
  if (move.kind === "pass" && !game.offersOnlyDrawnCard) return "keep your cards";
  if (move.kind !== "play") return PLAIN_ADVICE[move.kind];
  const call = game.needsUno(move) ? "press UNO!, then " : "";
  return `${call}play ${cardName(move.card, game.session.rules)}${move.color ? ` and pick ${move.color}` : ""}`;
}

/** It sees only the person's view, and gives the same answer however often it is asked. */
export function makeHint(game: LiveGame): Reply["hint"] {
  const view = game.referee.view(PERSON);
  const stream = new Stream().restart(seedKeys(game.session.seed, "hint").seats[PERSON], view.history.length, 0);
  const player = hardPlayer(view.rules, rngFromStream(stream));
  const move = player.choose(view, game.legal);
  const winChance = player.winChance(view, move);
  const aim = view.rules.matchTo > 0 ? "win this hand" : "win";
  const text = `Hint: ${describeAdvice(move, game)}. Your chance to ${aim} is about ${Math.round(winChance * 100)}%.`;
  return { move: String(move), text };
}
