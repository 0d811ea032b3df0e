// Every built-in fact, counted slowly and plainly from a record: by looking at the hands after each move.
import { Referee } from "../../src/core/index.js";

const STEPS = { draw: 1, penalty: 1, play: -1, discard: -1 };

const FACES = {
  ...Object.fromEntries([..."0123456789"].map((digit) => [digit, new RegExp(`^.${digit}$`)])),
  ...{ draw_one: /^.\+1$/, draw_two: /^.\+2$/, skip: /^[BGRY]S$/, reverse: /^.R$/, wild: /^W$/, wild_four: /^W\+4$/ },
  invented_card: /^(B\+5|.D|WS|WM)$/,
};

/** The hand sizes before each move and at the end, with a list for each hand of a match. */
function sizesByHand(referee, moves) {
  const sizesNow = () => referee.hands.map((hand) => hand.length);
  const hands = [[sizesNow()]];
  for (const move of moves) {
    const [from, number] = [referee.eventCount, referee.handNumber];
    referee.apply(move);
    if (referee.handNumber > number) {
      // The next hand is on the table already.
      const events = referee.history("all", from);
      const last = events.slice(
        0,
        events.findIndex(({ type }) => type === "hand-end"),
      );
      const change = (seat) =>
        last.reduce((sum, event) => sum + (event.seat === seat ? (STEPS[event.type] ?? 0) : 0), 0);
      hands.at(-1).push(
        hands
          .at(-1)
          .at(-1)
          .map((size, seat) => size + change(seat)),
      );
      hands.push([]);
    }
    hands.at(-1).push(sizesNow());
  }
  return hands;
}

function leadChangesIn(sizes) {
  const leaders = sizes
    .filter((now) => now.filter((size) => size === Math.min(...now)).length === 1)
    .map((now) => now.indexOf(Math.min(...now)));
  return leaders.filter((leader, at) => at > 0 && leader !== leaders[at - 1]).length;
}

/** By the name of the column in games.csv. */
export function recount(rules, record) {
  const referee = Referee.fromStart(rules, record);
  const { top, turn } = referee;
  const setUp = referee.history("all");
  const dealt = setUp
    .slice(setUp.findLastIndex(({ type }) => type === "redeal") + 1)
    .filter(({ type }) => type === "deal");
  const hands = sizesByHand(referee, record.moves);
  const sizes = hands.flat();
  const events = referee.history("all");
  const count = (type, test = (_) => true) => events.filter((event) => event.type === type && test(event)).length;
  const deficitOf = (seat) => Math.max(...sizes.map((now) => now[seat] - Math.min(...now)));
  const seats = [...record.players.keys()];
  const order = [...seats.slice(record.first), ...seats.slice(0, record.first)];
  const ofPlayer = (seat) => {
    const own = (event) => event.seat === seat;
    const cards = dealt.filter(own).map(({ card }) => String(card));
    return {
      first_seat: Number(own(setUp.find(({ type }) => type === "first"))),
      started: Number(turn === seat),
      opening_wilds: cards.filter((card) => card.startsWith("W")).length,
      opening_actions: cards.filter((card) => /^[BGRY]\D/.test(card)).length,
      max_hand: Math.max(...sizes.map((now) => now[seat])),
      max_deficit: deficitOf(seat),
      cards_left: sizes.at(-1)[seat],
      cards_drawn: count("draw", own) + count("penalty", own),
      missed_calls: count("missed-uno", own),
      challenges_made: count("challenge", own),
      challenges_won: count("challenge", (event) => own(event) && event.bluff),
      hands_won: hands.filter((hand) => hand.at(-1)[seat] === 0).length,
      turn_order: order.indexOf(seat) + 1,
      ...Object.fromEntries(
        Object.entries(FACES).map(([name, face]) => [
          `copies_of_${name}`,
          cards.filter((card) => face.test(card)).length,
        ]),
      ),
    };
  };
  const face = String(top).slice(1);
  return {
    opening_card: String(top),
    opening_face: /^\d$/.test(face)
      ? "number"
      : ({ "+1": "draw+1", "+2": "draw+2", "+5": "draw+5" }[face] ?? top.value),
    reshuffles: count("reshuffle"),
    lead_changes: hands.reduce((sum, hand) => sum + leadChangesIn(hand), 0),
    winner_deficit: record.winner === null ? "" : deficitOf(record.winner),
    hands: hands.length,
    ...Object.fromEntries(
      record.players.flatMap((_, seat) =>
        Object.entries(ofPlayer(seat)).map(([name, value]) => [`${name}_${seat}`, value]),
      ),
    ),
  };
}
