// A game's state from a look at the table. Nothing is concluded about how the table came to be so.
import { LIMITS } from "../../io/limits.js";
import { parseCount } from "../../io/numbers.js";
import { type Card, colorIndexOf, NO_COLOR, WILD } from "../cards/cards.js";
import { usualTarget } from "../game/effects.js";
import { hasPlaces } from "../game/features.js";
import { allowForPhase } from "../game/legal.js";
import { challengeAgainst } from "../game/penalty.js";
import { Phase } from "../game/phase.js";
import { type Cards, checkDirection, checkSeat, listCards } from "../game/position.js";
import { layTable } from "../game/setup.js";
import { GameState } from "../game/state.js";
import { mayOpen } from "../rules/matching.js";
import type { Rules } from "../rules/rule-sets.js";
import { checkPlayerCount, show } from "../rules/validate.js";
import { inKey, type LaidCard, readCards, readLaidCard, refuse, restOfDeck } from "./given.js";

/** What the seat that is to move can see now. */
export interface Snapshot {
  readonly hand: Cards;
  /** A wild has its colour, as in "W red", unless `color` gives that. */
  readonly top: Card | string;
  readonly color?: string;
  /** By seat, with the player's own. One that has left the table has 0. */
  readonly handSizes: readonly number[];
  /** By seat. It is read only under `openHands`. */
  readonly hands?: readonly (Cards | null | undefined)[];
  /** 1 towards higher seats, which is the default, or -1. */
  readonly direction?: number;
  /** The cards that the seat owes for the draw card on top, and has not drawn yet. */
  readonly penalty?: number;
  /** The card of `hand` that the seat has just drawn, and may now play. */
  readonly drawn?: Card | string;
  /** The cards beneath the top one, oldest first. Any that are left out count as part of the pile. */
  readonly discards?: Cards;
  readonly turns?: number;
  /** Asks whether to jump in on the top card, or whether to lay more of its number. */
  readonly phase?: "jump" | "more";
  /** The seat that played the top card. By default the one before. */
  readonly playedBy?: number;
  /** By seat: the places of those who have left. They are needed only under both `playOn` and `knockOutAt`. */
  readonly places?: readonly (number | null | undefined)[];
}

const BY_SEAT = "handSizes is by seat, with the player's own too";

function readSizes({ handSizes }: Snapshot, rules: Rules): number[] {
  if (!Array.isArray(handSizes) || handSizes.length < 2) refuse(`${BY_SEAT}, as in handSizes: [2, 7].`);
  inKey("handSizes", () => checkPlayerCount(rules, handSizes.length));
  const sizes = handSizes.map((size, seat) => parseCount(size, `handSizes[${seat}]`, 0, LIMITS.deckCards));
  const empty = sizes.indexOf(0);
  if (empty >= 0 && (!hasPlaces(rules) || sizes.filter(Boolean).length < 2))
    refuse(`seat ${empty} has no cards, so the game is over and there is no move to choose.`);
  return sizes;
}

/** By seat: the hands that the seat sees. */
function readHands({ hand, hands }: Snapshot, rules: Rules, seat: number, sizes: number[]): (Card[] | undefined)[] {
  return sizes.map((size, other) => {
    if (other !== seat && (!rules.openHands || size === 0)) return undefined;
    const [key, given] = other === seat ? ["hand", hand] : [`hands[${other}]`, hands?.[other]];
    if (given === undefined || given === null)
      refuse(`${key} is missing. These rules have openHands, so give hands by seat, or set openHands: false.`);
    const cards = inKey(key, () => readCards(given, rules));
    if (cards.length !== size)
      refuse(
        `handSizes[${other}] is ${size}, but ${key} has ${cards.length}. The player has seat ${seat}, and ${BY_SEAT}.`,
      );
    return size > 0 ? cards : refuse(`seat ${seat} has no cards, so it has no move to choose.`);
  });
}

function takePlaces(state: GameState, places: Snapshot["places"]): void {
  const { rules, players } = state;
  for (const [seat, { size }] of state.hands.entries()) {
    if (size > 0) continue;
    if (places) state.takePlace(seat, parseCount(places[seat] ?? "", `places[${seat}]`, 1, players));
    else if (!rules.playOn) state.knockOut(seat);
    else if (rules.knockOutAt === 0) state.goOut(seat);
    else refuse(`seat ${seat} may have gone out or been knocked out. Give places, by seat.`);
  }
  const full = state.hands.findIndex(({ size }) => state.knocksOut(size));
  if (full >= 0) refuse(`seat ${full} would be out, as knockOutAt is ${rules.knockOutAt}. Its size is then 0.`);
}

function checkPenalty({ book, rules, top }: GameState, penalty: number): void {
  const card = book.table.byId[top];
  const { draw, hits } = book.scripts[top].effects;
  if (draw === 0 || hits === "all")
    refuse(`penalty is ${penalty}, but ${card} on top leaves nothing to answer. Clear it once the cards are drawn.`);
  const mayMix = rules.stackWith === "up" || rules.stackWith === "any";
  if (penalty === draw || (rules.stacking && penalty > draw && (mayMix || penalty % draw === 0))) return;
  const fix =
    penalty < draw
      ? "It counts cards to draw."
      : `Set ${rules.stacking ? "stackWith" : "stacking"} as your app has it.`;
  refuse(`penalty cannot be ${penalty} with ${card} on top under these rules. ${fix}`);
}

/** Takes the draw card back for a moment, to ask how a challenge would end. An unknown colour is left to sampling. */
function demandAnswer(state: GameState, penalty: number, beneath: LaidCard | undefined): void {
  checkPenalty(state, penalty);
  const { top, color, playedBy, hands } = state;
  state.topBefore = state.top = beneath?.card.id ?? WILD;
  state.colorBefore = colorIndexOf(beneath?.color);
  state.color = state.colorBefore % NO_COLOR;
  state.phase = penalty > state.book.scripts[top].effects.draw ? Phase.answer : Phase.turn;
  hands[playedBy].add(top);
  state.challenge = challengeAgainst(state, playedBy, top);
  hands[playedBy].remove(top);
  Object.assign(state, { top, color, owed: penalty, victim: state.current, phase: Phase.answer });
}

function offerDrawnCard(state: GameState, given: Card | string): void {
  const { card } = inKey("drawn", () => readLaidCard(given, undefined, state.rules));
  if (!state.hand.kinds.has(card.id)) refuse(`drawn is ${card}, which is not in hand. Add it there, and to handSizes.`);
  if (!state.rules.playDrawn) refuse("under these rules a draw ends the turn. Set playDrawn, or leave drawn out.");
  state.drawnCard = card.id;
  state.phase = Phase.drawn;
}

function offerToFollow(state: GameState, phase: string): void {
  if (phase !== "jump" && phase !== "more")
    refuse(`phase may be "jump" or "more", not ${show(phase)}. The others follow from drawn, penalty and top.`);
  const name = phase === "jump" ? "jumpIn" : "playSeveral";
  if (!state.rules[name]) refuse(`phase is "${phase}", but these rules lack ${name}. Set it.`);
  state.phase = Phase[phase];
  allowForPhase(state);
  if (state.playable.isEmpty)
    refuse(`phase is "${phase}", but no card of hand may follow ${state.book.table.byId[state.top]} in that way.`);
}

function ask(state: GameState, snapshot: Snapshot, beneath: LaidCard | undefined): void {
  const { current: seat, players, book, top } = state;
  const { phase, drawn, playedBy = phase === "more" ? seat : state.seatBefore(seat) } = snapshot;
  const penalty = parseCount(snapshot.penalty ?? 0, "penalty", 0, LIMITS.maxTurns);
  const asked = Object.entries({ penalty: penalty || undefined, drawn, phase }).filter(([, is]) => is !== undefined);
  if (asked.length === 0) return;
  if (asked.length > 1)
    refuse(`${asked[0][0]} and ${asked[1][0]} ask for different moves. Give the one that is due now.`);
  inKey("playedBy", () => checkSeat(playedBy, players));
  if (drawn === undefined && (playedBy === seat) !== (phase === "more"))
    refuse(`playedBy is ${playedBy}, but a seat lays more only on its own card, and answers only another's.`);
  state.playedBy = playedBy;
  state.target = usualTarget(state, book.scripts[top].effects, playedBy);
  if (drawn !== undefined) offerDrawnCard(state, drawn);
  else if (phase !== undefined) offerToFollow(state, phase);
  else demandAnswer(state, penalty, beneath);
  allowForPhase(state);
}

export function laySnapshot(rules: Rules, seat: number, snapshot: Snapshot): GameState {
  const sizes = readSizes(snapshot, rules);
  inKey("seat", () => checkSeat(seat, sizes.length));
  const seen = readHands(snapshot, rules, seat, sizes);
  const { card: top, color } = inKey("top", () => readLaidCard(snapshot.top, snapshot.color, rules));
  const laid = inKey("discards", () =>
    listCards(snapshot.discards ?? []).map((card) => readLaidCard(card, undefined, rules)),
  );
  const discards = laid.map(({ card }) => card);
  const direction = checkDirection(snapshot.direction ?? 1);
  const isOpening = mayOpen(rules, top) && !snapshot.penalty && sizes.every((size) => size === rules.handSize);
  if (!color && (!isOpening || snapshot.drawn))
    refuse(`top is ${top}, but its colour is missing. Write it like "${top} red", or give color.`);

  const state = new GameState(rules, sizes.length, false);
  const inSight = [top, ...discards, ...seen.flatMap((cards) => cards ?? [])].map(({ id }) => id);
  const hint = "Is a played card still in hand, or the top card among the discards?";
  const rest = restOfDeck(state, inSight, hint).map((id) => state.book.table.byId[id]);
  const hidden = sizes.reduce((sum, size, other) => sum + (seen[other] ? 0 : size), 0);
  if (!rules.unlimitedDeck && hidden > rest.length)
    refuse(`the other hands hold ${hidden} cards, but only ${rest.length} are unseen. Clear discards at a reshuffle.`);
  // A view never depends on which of the unseen cards lie where, so any will do.
  const hands = sizes.map(
    (size, other) => seen[other] ?? (rules.unlimitedDeck ? Array(size).fill(top) : rest.splice(0, size)),
  );
  layTable(state, { hands, top, color, discards, pile: rules.unlimitedDeck ? [] : rest, turn: seat, direction });
  state.turns = parseCount(snapshot.turns ?? 0, "turns", 0, rules.maxTurns);
  takePlaces(state, snapshot.places);
  ask(state, snapshot, laid.at(-1));
  return state;
}
