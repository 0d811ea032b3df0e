// Faults to plant in any log. Each is tried on every step, and says whether it found its occasion there.
const seatAfter = (seat, { hands }, steps = 1) => (seat + steps + hands.length) % hands.length;
const isNumber = (text) => /^[BGRY]\d$/.test(text);
const grown = (step, before) => step.hands.findIndex((hand, seat) => hand.length > before.hands[seat].length);
const isKept = (step, before) => step.move === "draw" && step.top === before.top && grown(step, before) >= 0;
const unseen = (step) => ["B5", "G5", "R5", "Y5"].find((card) => !JSON.stringify(step).includes(card));

const FAULTS = {
  "a skip skips nobody": (step, before) =>
    /^.S$/.test(step.move) && step.hands.length === 2 && { turn: seatAfter(before.turn, step) },
  "a +2 gives one card": (step, before) => /^.\+2$/.test(step.move) && step.hands[grown(step, before)]?.pop() && {},
  "a W+4 from the hand costs nothing"(step, before) {
    const turn = grown(step, before);
    return step.move.startsWith("W+4") && turn >= 0 && { turn, hands: step.hands.with(turn, before.hands[turn]) };
  },
  "a card that does not match is played"(step, before) {
    const hand = before.hands[before.turn];
    const move = hand.find((card) => isNumber(card) && card[0] !== before.top[0] && card[1] !== before.top[1]);
    const hands = before.hands.with(before.turn, hand.toSpliced(hand.indexOf(move), 1));
    return isNumber(step.move) && isNumber(before.top) && move && { move, top: move, hands, legal: undefined };
  },
  "a played card stays in the hand": (step, before) => isNumber(step.move) && { hands: before.hands },
  "a draw gives two cards": (step, before) =>
    isKept(step, before) && unseen(step) && step.hands[before.turn].push(unseen(step)) && {},
  "a wild takes another colour": (step) => step.move === "W red" && { top: "W blue" },
  "a reverse does not reverse": (step) =>
    /^.R$/.test(step.move) && step.hands.length === 4 && { turn: seatAfter(step.turn, step, 2) },
  "a card is dealt twice"(step, before) {
    const zero = before.hands.flat().find((card) => card[1] === "0" && card[0] !== before.top[0].toUpperCase());
    const hands = before.hands.with(before.turn, [...before.hands[before.turn], zero]);
    return isKept(step, before) && isNumber(before.top) && zero && { hands };
  },
  "an opponent loses a card": (step) =>
    isNumber(step.move) && step.hands[step.turn].length > 2 && step.hands[step.turn].pop() && {},
};

export const FAULT_NAMES = Object.keys(FAULTS);

/** The first game that gives occasion for the fault within its first steps, up to the faulty one. */
export function withFault(games, name) {
  for (const { winner: _, score: __, ...game } of games) {
    const made = game.steps.filter(({ refused }) => !refused).slice(0, 20);
    for (const [index, original] of made.slice(0, -1).entries()) {
      const step = structuredClone(original);
      const changes = FAULTS[name](step, made[index - 1] ?? game);
      if (changes) return { ...game, steps: [...made.slice(0, index), { ...step, ...changes }] };
    }
  }
  throw new Error(`no game gives occasion for this: ${name}`);
}
