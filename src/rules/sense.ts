import { InputError } from "../input/errors.js";
import { LIMITS } from "../input/limits.js";
import { formatCount } from "../input/numbers.js";
import type { Card } from "./cards.js";
import { cardsOf, type Rules, titleOf } from "./rule-sets.js";
import { type SwitchName, switchOf } from "./switches.js";

/** What a card counts for in the draw for who starts. */
export function rankOf(card: Card): number {
  return card.isNumber ? card.points : 0;
}

function deckSizeOf({ deck }: Rules): number {
  return Object.values(deck).reduce((sum, copies) => sum + copies, 0);
}

/** Refuses rules under which no game could start or end, and `changed` switches that would do nothing. */
export function checkSense(rules: Rules, changed: readonly SwitchName[]): void {
  const refuse = (reason: string): never => {
    throw new InputError(`${rules.name}: ${reason}`);
  };
  if (deckSizeOf(rules) > LIMITS.deckCards) {
    refuse(`the deck is over the limit of ${formatCount(LIMITS.deckCards)} cards. Use fewer, or set unlimitedDeck.`);
  }
  const cards = cardsOf(rules.deck);
  if (!cards.some((card) => card.isNumber)) refuse("the deck has no number card to open with. Add one.");
  if (rules.starter === "highest-card" && new Set(cards.map(rankOf)).size < 2) {
    refuse("all cards rank alike, so the draw for the highest would never end. Set starter to random.");
  }
  for (const name of changed) {
    const { needs } = switchOf(name);
    if (needs && !cards.some(needs.test)) {
      refuse(
        `${name} would do nothing, as the deck has no ${needs.cards}. Leave it out, or use rules such as classic.`,
      );
    }
  }
}

export function checkPlayerCount(rules: Rules, players: number): void {
  if (Number.isInteger(players) && players >= 2 && players <= rules.maxPlayers) return;
  const fix = players < 2 ? "Seat at least 2." : `Seat at most ${rules.maxPlayers}.`;
  throw new InputError(`${rules.name} is for 2 to ${rules.maxPlayers} players, not ${players}. ${fix}`);
}

/** Refuses a table that the rules do not allow or that the deck cannot fill. */
export function checkTable(rules: Rules, players: number): void {
  checkPlayerCount(rules, players);
  const deckSize = deckSizeOf(rules);
  const needed = players * rules.handSize + 1;
  if (rules.unlimitedDeck || needed <= deckSize) return;
  const largestHand = Math.floor((deckSize - 1) / players);
  const fix = largestHand >= 1 ? `The largest handSize that fits is ${largestHand}.` : "Add cards to the deck.";
  throw new InputError(
    `${titleOf(rules)}: ${players} hands of ${rules.handSize} and an up-card need ${needed} cards, ` +
      `but the deck has ${deckSize}. ${fix}`,
  );
}
