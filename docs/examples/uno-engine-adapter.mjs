// An adapter for the npm package uno-engine: uno-arena verify "cmd:node uno-engine-adapter.mjs"
import { createInterface } from "node:readline";
import { createRng } from "uno-arena";
import { Card, Game } from "uno-engine";

const COLORS = [undefined, "red", "blue", "green", "yellow"];
const FACES = [..."0123456789", "+2", "R", "S", "W", "W+4"];
const textOf = (card) => (card.isWildCard() ? "" : COLORS[card.color][0].toUpperCase()) + FACES[card.value];
let game, seats, ending;

function start({ players, seed }) {
  // The engine takes its chance from Math.random, so this makes a game repeatable.
  Math.random = createRng(seed);
  game = new Game(Array.from({ length: players }, (_, seat) => `P${seat}`));
  [seats, ending] = [[...game.players], { winner: null }];
  game.on("end", ({ winner, score }) => (ending = { winner: seats.indexOf(winner), score }));
}

function move(text) {
  const [name, ...words] = text.split(" ");
  if (name === "draw" || name === "pass") return game[name]();
  const player = game.currentPlayer;
  const named = COLORS.indexOf(words[0]);
  const held = player.hand.find((card) => textOf(card) === name);
  const color = COLORS.findIndex((word) => word?.[0] === name[0].toLowerCase());
  const card = held ?? new Card(FACES.indexOf(name.slice(1)), color);
  // The engine's wilds may be one object, so one without a colour is tried on a copy.
  if (card.isWildCard() && named > 0) card.color = named;
  game.play(card.isWildCard() && named <= 0 ? new Card(card.value) : card);
  if (player.hand.length !== 1) return;
  // The engine punishes a missed call when someone else calls UNO, which a player with three cards or more can do.
  const caller = words.includes("no-uno") ? { name: "onlooker", hand: Array(3) } : player;
  if (caller !== player || !game.yellers[player.name]) game.uno(caller);
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  try {
    message.type === "start" ? start(message) : move(message.move);
  } catch {
    console.log(JSON.stringify({ refused: true }));
    continue;
  }
  const card = game.discardedCard;
  const top = card.isWildCard() ? `${textOf(card)} ${COLORS[card.color]}` : textOf(card);
  const [turn, direction] = [seats.indexOf(game.currentPlayer), game.playingDirection === 1 ? 1 : -1];
  console.log(JSON.stringify({ hands: seats.map(({ hand }) => hand.map(textOf)), top, turn, direction, ...ending }));
}
