import { Referee } from "../../src/core/index.js";

/** The game with these cards, and all that the current seat saw of it: its history, and its hand after each move. */
function playAgain({ rules, hands, turn }, chance, moves) {
  const table = Referee.fromStart(rules, { players: hands, ...chance });
  let seen = "";
  for (const move of moves) {
    if (!table.isLegal(move)) return { table };
    table.apply(move);
    seen += `${table.hands[turn]};`;
  }
  return { table, seen: seen + table.turn + table.phase + JSON.stringify(table.history(turn)) };
}

/** A game that looks the same to the current seat, in which an opponent holds another card, if one is found. */
export function withOtherHiddenCards(state, moves, rng) {
  const { chance } = state;
  const { cards } = chance;
  const real = playAgain(state, chance, moves);
  for (let tries = 0; tries < 60 && state.pile.length > 0; tries++) {
    const changed = cards.with(rng.int(cards.length), rng.pick(state.pile));
    const { table, seen } = playAgain(state, { ...chance, cards: changed }, moves);
    if (seen === real.seen && String(table.hands) !== String(state.hands)) return table;
  }
  return undefined;
}
