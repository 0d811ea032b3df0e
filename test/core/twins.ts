import { CARDS } from "../../src/core/cards/cards.js";
import { apply } from "../../src/core/game/apply.js";
import { historyOf } from "../../src/core/game/history.js";
import { isLegal } from "../../src/core/game/legal.js";
import { chanceOf, startOf } from "../../src/storage/records/record.js";

/** The game with these cards, and all that the current seat saw of it: its history, and its hand after each move. */
function playAgain({ rules, hands, current }, chance, moves) {
  const table = startOf(rules, { players: hands, ...chance });
  let seen = "";
  for (const move of moves) {
    if (!isLegal(table, move)) return { table };
    apply(table, move);
    seen += `${table.hands[current]};`;
  }
  return { table, seen: seen + table.phase + JSON.stringify(historyOf(table.log, current)) };
}

/** A game that looks the same to the current seat, in which an opponent holds another card, if one is found. */
export function withOtherHiddenCards(state, moves, rng) {
  const { first, cards } = chanceOf(state, false);
  const real = playAgain(state, { first, cards }, moves);
  for (let tries = 0; tries < 60 && state.pile.size > 0; tries++) {
    const changed = cards.with(rng.int(cards.length), CARDS[state.pile.cards[rng.int(state.pile.size)]]);
    const { table, seen } = playAgain(state, { first, cards: changed }, moves);
    if (seen === real.seen && String(table.hands) !== String(state.hands)) return table;
  }
  return undefined;
}
