import { colorIndexOf, type GameEvent, NO_SEAT, type View } from "../../core/index.js";
import { COLOR_TRAITS, type DeckTraits, TRAIT_BITS, WILD, WILD_TRAIT } from "./deck-traits.js";

// Above a card's traits in its marks: the colours that its holder has left, while holding it, by a wild and by a face.
export const LEFT_BY_WILD = TRAIT_BITS;
export const LEFT_BY_FACE = TRAIT_BITS + WILD;

/** What one seat has given away. */
export class SeatClues {
  /** For each card, oldest first: the traits that its holder has drawn on since getting it, and the colours left. */
  marks: number[] = [];
  /** For each card: how many moves its holder had made when it came, or -1 if it was dealt. */
  arrivals: number[] = [];
  moves = 0;
  /** The colour last named for a wild, and the last one switched to, each with a weight that fades as it is played. */
  named = WILD;
  namedWeight = 0;
  switched = WILD;
  switchedWeight = 0;
  declines = false;

  add(marks: number, arrival: number): void {
    this.marks.push(marks);
    this.arrivals.push(arrival);
  }

  remove(index: number): void {
    const { marks, arrivals } = this;
    for (let at = index + 1; at < marks.length; at++) {
      marks[at - 1] = marks[at];
      arrivals[at - 1] = arrivals[at];
    }
    marks.pop();
    arrivals.pop();
  }

  mark(bits: number): void {
    for (let index = 0; index < this.marks.length; index++) this.marks[index] |= bits;
  }

  countMarked(bit: number): number {
    let count = 0;
    for (let index = 0; index < this.marks.length; index++) count += (this.marks[index] >> bit) & 1;
    return count;
  }

  copy(): SeatClues {
    return Object.assign(new SeatClues(), this, { marks: this.marks.slice(), arrivals: this.arrivals.slice() });
  }
}

export const FULL_WEIGHT = 8;

/**
 * What the history of one game suggests about each hand. Unlike a view's own inference it keeps hints as well as
 * facts, and it uses public events alone, so every seat has the same, and it can be carried into a sampled world.
 */
export class Clues {
  seats: SeatClues[] = [];
  /** The colour that the last card was played on, and who played it. */
  colorBefore = WILD;
  lastPlayer = 0;
  private color = WILD;
  private justDrew = NO_SEAT;
  private read = 0;
  private turns = 0;

  constructor(private readonly deck: DeckTraits) {}

  catchUp(view: View): void {
    // A player may be kept for the next hand of a match, or for a world that has been rewound.
    if (view.turns < this.turns) [this.seats, this.read] = [[], 0];
    this.turns = view.turns;
    while (this.seats.length < view.players) this.seats.push(new SeatClues());
    const events = view.historyFrom(this.read);
    this.read += events.length;
    for (let index = 0; index < events.length; index++) this.learn(events[index], view);
    if (this.read === 0) this.guessLastPlay(view);
    // The history may not account for every card, as in a game that began from a position.
    for (let seat = 0; seat < this.seats.length; seat++) {
      if (this.seats[seat].marks.length === view.handSize(seat)) continue;
      this.seats[seat] = new SeatClues();
      for (let count = view.handSize(seat); count > 0; count--) this.seats[seat].add(0, 0);
    }
  }

  /** A copy for a game that goes on from here, and whose history so far has `read` events. */
  branch(read: number): Clues {
    return Object.assign(new Clues(this.deck), this, { seats: this.seats.map((seat) => seat.copy()), read, turns: 0 });
  }

  /** For a view without a history, such as a snapshot's. */
  private guessLastPlay(view: View): void {
    const beneath = view.discards.at(-1);
    this.lastPlayer = view.seatBefore(view.seat);
    this.colorBefore = beneath && !beneath.isWild ? beneath.colorIndex : 0;
  }

  private learn(event: GameEvent, view: View): void {
    const { seats } = this;
    switch (event.type) {
      case "play":
        this.learnPlay(event.seat, event.card.id, colorIndexOf(event.color));
        break;
      case "draw":
        this.learnDraw(event.seat, this.deck.shows[event.top.id], view.rules.playDrawn);
        break;
      case "deal":
        seats[event.seat].add(0, -1);
        break;
      case "penalty":
        seats[event.seat].add(0, seats[event.seat].moves);
        break;
      case "turn-up":
        this.color = this.deck.colors[event.card.id];
        break;
      case "color":
        this.color = colorIndexOf(event.color);
        this.name(seats[event.seat]);
        break;
      case "challenge":
        if (!event.bluff) seats[event.target].mark(1 << colorIndexOf(event.color));
        break;
      case "swap":
        [seats[event.seat], seats[event.target]] = [seats[event.target], seats[event.seat]];
        break;
      case "rotate":
        this.passHands(event.direction);
        break;
      case "discard":
        seats[event.seat].remove(this.oldestFitting(seats[event.seat], this.deck.traits[event.card.id]));
        break;
      case "shuffle-hands":
      case "redeal":
        this.seats = seats.map(() => new SeatClues());
        break;
    }
  }

  /** Seats that have left hold no cards, and are passed over. */
  private passHands(direction: number): void {
    const held = this.seats.filter(({ marks }) => marks.length > 0);
    this.seats = this.seats.map((seat) =>
      held.includes(seat) ? held[(held.indexOf(seat) - direction + held.length) % held.length] : seat,
    );
  }

  private name(seat: SeatClues): void {
    seat.named = this.color;
    seat.namedWeight = FULL_WEIGHT;
  }

  /** A card that may be played at once, and is not, is taken not to fit. */
  private learnDraw(index: number, shows: number, mayBePlayed: boolean): void {
    const seat = this.seats[index];
    const lacking = shows | (1 << this.color) | WILD_TRAIT;
    seat.mark(lacking);
    seat.add(mayBePlayed ? lacking : 0, ++seat.moves);
    if (seat.named === this.color) seat.namedWeight = 0;
    if (seat.switched === this.color) seat.switchedWeight = 0;
    this.justDrew = mayBePlayed ? index : NO_SEAT;
  }

  private learnPlay(index: number, card: number, color: number): void {
    const seat = this.seats[index];
    const traits = this.deck.traits[card];
    const wasDrawn = this.justDrew === index;
    this.colorBefore = this.color;
    this.color = color;
    this.lastPlayer = index;
    this.justDrew = NO_SEAT;
    seat.moves++;
    seat.remove(wasDrawn ? seat.marks.length - 1 : this.oldestFitting(seat, traits));
    if (traits === WILD_TRAIT) this.name(seat);
    if (wasDrawn) return;
    const left = (1 << this.colorBefore) & COLOR_TRAITS;
    if (traits === WILD_TRAIT) {
      seat.mark(left << LEFT_BY_WILD);
      return;
    }
    if (seat.named === color) seat.namedWeight >>= 1;
    if (seat.switched === color) seat.switchedWeight >>= 1;
    if (color === this.colorBefore) return;
    seat.mark(left << LEFT_BY_FACE);
    seat.switched = color;
    seat.switchedWeight = FULL_WEIGHT;
  }

  /** The oldest card that could have these traits. If none could, the seat drew by choice, and its draws meant nothing. */
  private oldestFitting(seat: SeatClues, traits: number): number {
    const { marks } = seat;
    for (let index = 0; index < marks.length; index++) if ((marks[index] & traits) === 0) return index;
    seat.declines = true;
    marks.fill(0);
    return 0;
  }
}
