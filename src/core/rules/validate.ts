import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";
import type { Card } from "../cards/cards.js";
import { kindsInDeck, type Rules, rulesTitle } from "./rule-sets.js";
import { type SwitchName, switchNamed } from "./switches.js";

/** What a card counts for in the draw for who starts. */
export function cutRank(card: Card): number {
  return card.isNumber ? card.points : 0;
}

/** Kept, because `startGame` asks for every game and adding up takes longer than the deal. */
const DECK_SIZES = new WeakMap<Rules["deck"], number>();

function countDeck({ deck }: Rules): number {
  if (!DECK_SIZES.has(deck))
    DECK_SIZES.set(
      deck,
      Object.values(deck).reduce((sum, copies) => sum + copies, 0),
    );
  return DECK_SIZES.get(deck) as number;
}

/** Whether the deck has the cards without which the switch would do nothing. */
export function hasCardsFor(name: SwitchName, rules: Rules): boolean {
  const { needs } = switchNamed(name);
  const copiesOf = (card: Card): number => (rules.unlimitedDeck ? Number.POSITIVE_INFINITY : rules.deck[String(card)]);
  return !needs || kindsInDeck(rules).some((card) => needs.test(card, copiesOf(card)));
}

/** Why some of the switches cannot go together, if that is so. */
function findClash(rules: Rules): string | undefined {
  if (rules.matchTo > 0 && !rules.scoring)
    return "a match is played for points, so matchTo needs scoring=true. Set it.";
  if (rules.matchTo > 0 && rules.playOn) return "matchTo plays for points, and playOn for places. Keep one.";
  if (rules.playAnyAfterDraw && rules.mustPlayDrawn)
    return "mustPlayDrawn allows only the drawn card, and playAnyAfterDraw any card. Keep one.";
  if (rules.drawAgain && rules.drawToMatch)
    return "drawToMatch draws on by itself, and drawAgain leaves that to the player. Keep one.";
  return rules.knockOutAt === 0 ? undefined : findBadKnockOut(rules);
}

function findBadKnockOut(rules: Rules): string | undefined {
  const { knockOutAt, handSize, opening } = rules;
  const openers = opening === "official" ? kindsInDeck(rules).filter((card) => !card.isWild) : [];
  const mostAtStart = handSize + Math.max(0, ...openers.map((card) => card.effects.draw));
  if (knockOutAt <= mostAtStart)
    return `a player may hold ${mostAtStart} cards before the first turn, so knockOutAt must be over ${mostAtStart}. Raise it.`;
  const mostEver = countDeck(rules) - 2;
  if (rules.unlimitedDeck || knockOutAt <= mostEver) return undefined;
  return `no hand can grow past ${mostEver} cards with this deck, so knockOutAt=${knockOutAt} would do nothing. Lower it.`;
}

/** Refuses rules under which no game could start or end, and `changed` switches that would do nothing. */
export function checkRules(rules: Rules, changed: readonly SwitchName[]): void {
  const refuse = (reason: string): never => {
    throw new InputError(`${rules.name}: ${reason}`);
  };
  if (countDeck(rules) > LIMITS.deckCards) {
    refuse(`the deck is over the limit of ${formatCount(LIMITS.deckCards)} cards. Use fewer, or set unlimitedDeck.`);
  }
  const cards = kindsInDeck(rules);
  if (!cards.some((card) => card.isNumber)) refuse("the deck has no number card to open with. Add one.");
  if (rules.starter === "highest-card" && new Set(cards.map(cutRank)).size < 2) {
    refuse("all cards rank alike, so the draw for the highest would never end. Set starter to random.");
  }
  const clash = findClash(rules);
  if (clash) refuse(clash);
  const idle = changed.find((name) => !hasCardsFor(name, rules));
  if (idle) {
    const lacking = switchNamed(idle).needs?.cards;
    refuse(`${idle} would do nothing, as the deck has no ${lacking}. Leave it out, or use rules such as classic.`);
  }
  for (const name of changed) {
    const { requires, default: usual } = switchNamed(name);
    if (requires && rules[name] !== usual && !requires.test({ ...rules }))
      refuse(`${name} would do nothing without ${requires.setting}. Set that too, or leave ${name} out.`);
  }
}

/** A value of any type for a message, in which 3 and "3" must not look alike. */
export const show = (value: unknown): string => (typeof value === "string" ? quote(value) : String(value));

export function checkPlayerCount(rules: Rules, players: number): void {
  if (Number.isInteger(players) && players >= 2 && players <= rules.maxPlayers) return;
  if (!Number.isInteger(players)) throw new InputError(`players must be a whole number, like 4, not ${show(players)}.`);
  const fix = players < 2 ? "Seat at least 2." : `Seat at most ${rules.maxPlayers}.`;
  throw new InputError(`${rules.name} is for 2 to ${rules.maxPlayers} players, not ${players}. ${fix}`);
}

/** Refuses a table that the rules do not allow or that the deck cannot fill. */
export function checkTable(rules: Rules, players: number): void {
  checkPlayerCount(rules, players);
  const deckSize = countDeck(rules);
  const needed = players * rules.handSize + 1;
  if (rules.unlimitedDeck || needed <= deckSize) return;
  const largestHand = Math.floor((deckSize - 1) / players);
  const fix = largestHand >= 1 ? `The largest handSize that fits is ${largestHand}.` : "Add cards to the deck.";
  throw new InputError(
    `${rulesTitle(rules)}: ${players} hands of ${rules.handSize} and an up-card need ${needed} cards, ` +
      `but the deck has ${deckSize}. ${fix}`,
  );
}

/** The most players that the rules allow and the deck can deal to. It refuses rules that fit not even two. */
export function largestTable(rules: Rules): number {
  checkTable(rules, 2);
  return rules.unlimitedDeck
    ? rules.maxPlayers
    : Math.min(rules.maxPlayers, Math.floor((countDeck(rules) - 1) / rules.handSize));
}
