// The npm package uno-engine, driven by the `random` strategy. Prints one line of JSON.
import { Game } from "uno-engine";

const WILD_FOUR = 14;
const pick = (items) => items[Math.floor(Math.random() * items.length)];

function playable({ currentPlayer: { hand }, discardedCard: top }) {
  const holdsColor = hand.some((card) => !card.isWildCard() && card.color === top.color);
  const fits = (card) => (card.isWildCard() ? card.value !== WILD_FOUR || !holdsColor : card.matches(top));
  return hand.filter(fits);
}

function takeTurn(game) {
  let cards = playable(game);
  if (cards.length === 0) {
    game.draw();
    cards = playable(game);
    if (cards.length === 0) return game.pass();
  }
  const card = pick(cards);
  if (card.isWildCard()) card.color = pick([1, 2, 3, 4]);
  return game.play(card);
}

const games = Number(process.argv[2]);
const start = performance.now();
let turns = 0;
for (let played = 0; played < games; played++) {
  const game = new Game(["A", "B"]);
  let isOver = false;
  game.on("end", () => {
    isOver = true;
  });
  for (; !isOver; turns++) takeTurn(game);
}
console.log(JSON.stringify({ turnsPerSecond: turns / ((performance.now() - start) / 1000), meanTurns: turns / games }));
