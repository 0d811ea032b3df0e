import { type Card, type GameEvent, NO_SEAT, type Referee } from "../core/index.js";

type EventType = GameEvent["type"];

/** Without a branch, which the processor would often guess wrong. */
const least = (a: number, b: number): number => a + ((b - a) & ((b - a) >> 31));
const most = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

/** Added to the size of a seat that has left the table, so that it never holds the fewest cards. */
const GONE = 1 << 28;

/** One pass over a game's events, which gathers all that the built-in facts read. It is reused from game to game. */
export class GameScan {
  referee: Referee;
  /** By seat. Hands are measured between moves, and in a match over all its hands. */
  readonly maxHand: Int32Array;
  readonly maxDeficit: Int32Array;
  /** By seat: the cards that it was knocked out with, in a match's last hand, or 0. */
  readonly lostHand: Int32Array;
  leadChanges = 0;
  /** The card that play opened on. In a match this and the dealt cards are those of the first hand. */
  opening: Card;
  /** All of seat 0's cards, then those of seat 1, and so on. */
  private readonly dealtCards: Card[] = [];
  private dealtCount = 0;
  private hasBegun = false;
  private readonly sizes: Int32Array;
  private leader = NO_SEAT;
  /** The events that are not of one card being dealt, played or drawn. Only the first `notedCount` entries count. */
  private readonly noted: { type: EventType; seat: number; detail: number }[] = [];
  private notedCount = 0;

  constructor(referee: Referee) {
    this.referee = referee;
    this.opening = referee.top;
    this.sizes = new Int32Array(referee.players);
    this.lostHand = new Int32Array(referee.players);
    this.maxHand = new Int32Array(referee.players);
    this.maxDeficit = new Int32Array(referee.players);
  }

  /** Reads the game that the referee holds now. */
  read(): void {
    for (let seat = 0; seat < this.sizes.length; seat++) {
      this.maxHand[seat] = 0;
      this.maxDeficit[seat] = 0;
    }
    this.leadChanges = 0;
    this.hasBegun = false;
    this.notedCount = 0;
    this.referee.forEachEvent(this.visit, this.visitMove);
    this.measure();
  }

  dealtTo(seat: number): Card[] {
    const { handSize } = this.referee.rules;
    return this.dealtCards.slice(seat * handSize, (seat + 1) * handSize);
  }

  /** How many of the cards dealt to the seat pass the test. */
  countDealt(seat: number, test: (card: Card) => boolean): number {
    const { handSize } = this.referee.rules;
    let count = 0;
    for (let at = seat * handSize; at < (seat + 1) * handSize; at++) if (test(this.dealtCards[at])) count++;
    return count;
  }

  /** How many events had this type, and this seat and this detail if those are given. See `EventVisitor`. */
  count(type: Exclude<EventType, "deal" | "play" | "draw" | "penalty">, seat?: number, detail?: number): number {
    let count = 0;
    for (let at = 0; at < this.notedCount; at++) {
      const noted = this.noted[at];
      if (noted.type !== type) continue;
      if (noted.seat === (seat ?? noted.seat) && noted.detail === (detail ?? noted.detail)) count++;
    }
    return count;
  }

  private readonly visitMove = (seat: number, change: number): void => {
    this.measure();
    this.sizes[seat] += change;
  };

  private readonly visit = (type: EventType, seat: number, card: Card, detail: number): void => {
    if (type === "deal") {
      this.sizes[seat]++;
      if (!this.hasBegun) this.dealtCards[this.dealtCount++] = card;
    } else if (type === "penalty") {
      this.sizes[seat]++;
    } else {
      this.follow(type, seat, card, detail);
      this.note(type, seat, detail);
    }
  };

  private follow(type: EventType, seat: number, card: Card, detail: number): void {
    const { sizes } = this;
    switch (type) {
      case "first":
      case "redeal":
        for (let other = 0; other < sizes.length; other++) sizes[other] = this.lostHand[other] = 0;
        this.leader = NO_SEAT;
        if (!this.hasBegun) this.dealtCount = 0;
        break;
      case "turn-up":
        if (!this.hasBegun) this.opening = card;
        break;
      case "empty-draw":
      case "accept":
      case "challenge":
      case "hand-end":
        this.measure();
        break;
      case "swap":
        [sizes[seat], sizes[detail]] = [sizes[detail], sizes[seat]];
        break;
      case "rotate":
        this.passHands(detail);
        break;
      case "shuffle-hands":
        for (let other = 0; other < sizes.length; other++) sizes[other] &= GONE;
        break;
      case "out":
      case "knocked-out":
        this.measure();
        this.lostHand[seat] = sizes[seat];
        sizes[seat] += GONE;
        if (this.leader === seat) this.leader = NO_SEAT;
        break;
      case "discard":
        sizes[seat]--;
        break;
    }
  }

  private passHands(direction: number): void {
    const before = [...this.sizes];
    const seats = [...before.keys()].filter((seat) => before[seat] < GONE);
    for (const [index, seat] of seats.entries())
      this.sizes[seats[(index + direction + seats.length) % seats.length]] = before[seat];
  }

  private note(type: EventType, seat: number, detail: number): void {
    if (this.notedCount === this.noted.length) this.noted.push({ type, seat, detail });
    const noted = this.noted[this.notedCount++];
    noted.type = type;
    noted.seat = seat;
    noted.detail = detail;
  }

  /** Looks at the hands as they stand before a move, or at the end. A tie leaves the lead where it was. */
  private measure(): void {
    const { sizes } = this;
    this.hasBegun = true;
    // This runs for every move. The two seats that every table has are taken out of the loops.
    let fewest = least(sizes[0], sizes[1]);
    for (let seat = 2; seat < sizes.length; seat++) fewest = least(fewest, sizes[seat]);
    this.measureSeat(0, fewest);
    this.measureSeat(1, fewest);
    for (let seat = 2; seat < sizes.length; seat++) this.measureSeat(seat, fewest);
    if (this.leader === NO_SEAT || sizes[this.leader] > fewest) this.passLead(fewest);
  }

  private measureSeat(seat: number, fewest: number): void {
    const size = this.sizes[seat] & ~GONE;
    this.maxHand[seat] = most(this.maxHand[seat], size);
    this.maxDeficit[seat] = most(this.maxDeficit[seat], size - fewest);
  }

  private passLead(fewest: number): void {
    const { sizes } = this;
    let leader = NO_SEAT;
    for (let seat = 0; seat < sizes.length; seat++) {
      if (sizes[seat] > fewest) continue;
      if (leader !== NO_SEAT) return;
      leader = seat;
    }
    if (this.leader !== NO_SEAT) this.leadChanges++;
    this.leader = leader;
  }
}
