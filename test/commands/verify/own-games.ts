// Our own engine in the part of someone else's: it writes logs, as a user's program would.
import { createRng, Referee, seedKeys } from "../../../src/core/index.js";

const { deck } = seedKeys("verify tests");

/** Most programs keep a hand in the order that its cards came, which says nothing to us. */
function asTheyCame(hand, last, rng) {
  const fresh = [...hand];
  const kept = last.filter((card) => fresh.includes(card) && fresh.splice(fresh.indexOf(card), 1));
  while (fresh.length > 0) kept.push(...fresh.splice(rng.int(fresh.length), 1));
  return kept;
}

/** Plays a card whenever it can, as most programs' players do. */
export const eager = (legal, rng) => (legal[0].card ? rng.pick(legal.filter(({ card }) => card)) : legal[0]);

/** Draws until the pile has run out a few times. */
export const hoarding = (legal, rng) => (rng() < 0.9 ? legal.at(-1) : legal[0]);

/** `full` adds all that is optional: the deal, legal moves, refusals, the direction and the score. `silent` leaves out the pass of a jump or a further card. */
function loggedHand(referee, rng, { full = false, mixed = false, silent = false, choose = undefined }) {
  let hands = [];
  const table = () => {
    const texts = referee.hands.map((hand) => hand.map(String));
    hands = mixed ? texts.map((hand, seat) => asTheyCame(hand, hands[seat] ?? [], rng)) : texts;
    const turn = referee.isOver && referee.winner < 0 ? null : referee.turn;
    return { hands, top: referee.topText, turn, ...(full && { direction: referee.direction }) };
  };
  const { first, cards } = referee.chance;
  const game = { ...table(), ...(full && { deal: { first, cards: cards.map(String) } }), steps: [] };
  while (!referee.isOver) {
    const legal = referee.legalMoves();
    const picked = choose?.(legal, rng) ?? (rng() < 0.7 ? legal[0] : rng.pick(legal));
    const move = referee.handSize(referee.turn) === 2 && !choose && rng() < 0.2 ? picked.withoutUno : picked;
    const misfit = full && referee.handOf(referee.turn).find((card) => !legal.some((other) => other.card === card));
    const isUnsaid = silent && move.kind === "pass" && referee.phase !== "drawn";
    if (misfit && !isUnsaid && rng() < 0.1) game.steps.push({ move: String(misfit), refused: true });
    referee.apply(move);
    if (isUnsaid) Object.assign(game.steps.at(-1), table());
    else game.steps.push({ move: String(move), ...(full && { legal: legal.map(String) }), ...table() });
  }
  return { ...game, winner: referee.winner < 0 ? null : referee.winner, ...(full && { score: referee.score }) };
}

/** One game with every kind of move. */
export function loggedGame(rules, players, number, options = {}) {
  const referee = new Referee(rules, players);
  referee.deal(deck, number);
  return loggedHand(referee, createRng(number), options);
}

export function loggedGames(rules, count, { players = [2, 3, 4], ...options } = {}) {
  return Array.from({ length: count }, (_, number) =>
    loggedGame(rules, players[number % players.length], number, options),
  );
}

/**
 * A match's hands, a line each. The engine deals the next hand as soon as one ends, so each is played on a table of
 * its own with the match's cards, where its last step can be seen.
 */
export function loggedMatch(rules, players, number, mostHands = 30) {
  const rng = createRng(number);
  const match = new Referee(rules, players);
  const single = { ...rules, matchTo: 0 };
  match.deal(deck, number);
  const lines = [];
  for (let hand = 0, from = 0; !match.isOver && hand < mostHands; hand++) {
    const moves = [];
    while (!match.isOver && match.handNumber === hand) {
      moves.push(eager(match.legalMoves(), rng));
      match.apply(moves.at(-1));
    }
    const events = match.history("all", from);
    const length = events.findIndex(({ type }) => type === "hand-end") + 1;
    const own = events.slice(0, length);
    const cards = own.filter(({ type }) => /^(deal|turn-up|draw|penalty)$/.test(type)).map(({ card }) => card);
    const start = { players: Array(players), first: own.find(({ type }) => type === "first").seat, cards };
    const referee = Referee.fromStart({ ...single, starter: "random" }, start);
    const winner = match.isOver && match.winner >= 0 ? match.winner : null;
    lines.push({
      ...loggedHand(referee, rng, { choose: () => moves.shift() }),
      match: { hand, totals: match.scores, winner },
    });
    from += length;
  }
  return lines;
}

/** Games for a table drawn at random, whose seed also decides how much the log tells. */
export function gamesAt({ rules, players, seed }, count) {
  const first = seed % 1e6;
  const games = [];
  while (rules.matchTo > 0 && games.length < count) games.push(...loggedMatch(rules, players, first + games.length, 5));
  const options = { full: seed % 4 === 0, mixed: seed % 2 === 1, silent: seed % 3 > 0 };
  while (games.length < count) games.push(loggedGame(rules, players, first + games.length, options));
  return games.slice(0, count);
}

export const logText = (games) => games.map((game) => `${JSON.stringify(game)}\n`).join("");
