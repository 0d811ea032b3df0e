import type { LiveGame } from "./live-game.js";
import { bluffingCard, capitalized } from "./story.js";

const LOST_CHALLENGE_EXTRA = 2;

/** What is at stake, for the person who may challenge. `attacker` names the one who played the card. */
export function explainChallenge({ referee: { penalty, rules }, colorBefore }: LiveGame, attacker: string): string {
  return (
    `That card is a bluff if ${attacker} still had a ${bluffingCard(rules, colorBefore)}. You can challenge it. ` +
    `${capitalized(attacker)} takes the ${penalty} cards if it was a bluff, and you take ${penalty + LOST_CHALLENGE_EXTRA} if it was not.`
  );
}
