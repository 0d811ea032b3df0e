// An Uno engine that shares no code with ours, with the manners of two public ones: rlcard and bennuttall/uno.
import { createRng } from "../../../src/core/index.js";

const COLORS = ["blue", "green", "red", "yellow"];
const FACES = ["0", ...[..."123456789", "S", "R", "+2"].flatMap((face) => [face, face])];
const DECK = [..."BGRY"].flatMap((color) => [...FACES.map((face) => color + face), "W", "W+4"]);
const isWild = (card) => card[0] === "W";

function shuffled(cards, rng) {
  const left = [...cards];
  return cards.map(() => left.splice(rng.int(left.length), 1)[0]);
}

/** `like` is "rlcard" or "bennuttall". Neither has a call, a challenge or a draw by choice, and seat 0 goes first. */
function smallGame(like, players, seed) {
  const rng = createRng(seed);
  const isRlcard = like === "rlcard";
  let pile = shuffled(DECK, rng);
  const discards = [];
  const hands = Array.from({ length: players }, () => pile.splice(0, 7));
  let [top] = pile.splice(isRlcard ? pile.findIndex((card) => card !== "W+4") : 0, 1);
  let color = isWild(top) && isRlcard ? rng.pick(COLORS) : COLORS.find(([letter]) => letter === top[0].toLowerCase());
  let [turn, direction] = [0, 1];
  const next = () => (turn = (turn + direction + players) % players);
  const table = () => ({ hands: structuredClone(hands), top: isWild(top) && color ? `${top} ${color}` : top, turn });
  const isOfColor = (card) => card[0].toLowerCase() === color?.[0];

  function draw() {
    if (pile.length === 0) pile = shuffled(discards.splice(0), rng);
    return pile.pop();
  }

  function lay(card, isFree) {
    discards.push(top);
    top = card;
    color = isWild(card) ? rng.pick(COLORS) : COLORS.find(([letter]) => letter === card[0].toLowerCase());
    if (card[1] === "R") direction = -direction;
    next();
    const owed = isFree ? 0 : Number(/\+(\d)/.exec(card)?.[1] ?? 0);
    for (let drawn = 0; drawn < owed; drawn++) hands[turn].push(draw());
    if (owed > 0 || card[1] === "S") next();
  }

  if (isRlcard && top[1] === "R") direction = -1;
  if (isRlcard && "RS".includes(top[1])) next();
  if (isRlcard && top.endsWith("+2")) hands[0].push(draw(), draw());
  const game = { ...table(), steps: [] };
  while (hands.every(({ length }) => length > 0)) {
    const hand = hands[turn];
    let cards = hand.filter((card) => isWild(card) || isOfColor(card) || card.slice(1) === top.slice(1));
    if (isRlcard && cards.some((card) => card !== "W+4")) cards = cards.filter((card) => card !== "W+4");
    const legal = isRlcard ? { legal: cards.length > 0 ? cards : ["draw"] } : {};
    const card = cards.length > 0 ? hand.splice(hand.indexOf(rng.pick(cards)), 1)[0] : undefined;
    const drawn = card ? undefined : draw();
    if (card) lay(card, false);
    else if (isRlcard && (isWild(drawn) || isOfColor(drawn))) lay(drawn, drawn === "W+4");
    else {
      hand.push(drawn);
      next();
    }
    game.steps.push({ move: card ? table().top : "draw", ...table(), ...legal });
  }
  return { ...game, winner: hands.findIndex(({ length }) => length === 0) };
}

export const smallGames = (like, count, firstSeed = 0) =>
  Array.from({ length: count }, (_, number) => smallGame(like, 2 + (number % 3), firstSeed + number));
