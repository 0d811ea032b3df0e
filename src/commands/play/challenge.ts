import { FAILED_CHALLENGE_EXTRA } from "../../core/index.js";
import type { LiveGame } from "./live-game.js";
import { bluffingCard, capitalized } from "./story.js";

/** What is at stake, for the person who may challenge. `attacker` names the one who played the card. */
export function explainChallenge({ referee: { penalty, rules }, colorBefore }: LiveGame, attacker: string): string {
  return (
    `That card is a bluff if ${attacker} still had a ${bluffingCard(rules, colorBefore)}. You can challenge it. ` +
    `${capitalized(attacker)} takes the ${penalty} cards if it was a bluff, and you take ${penalty + FAILED_CHALLENGE_EXTRA} if it was not.`
  );
}
