// The app's own game of Uno. It knows nothing of uno-arena.
export const COLORS = ["blue", "green", "red", "yellow"] as const;
export type Color = (typeof COLORS)[number];

export interface Card {
  /** A wild has none. */
  color?: Color;
  face: number | "skip" | "reverse" | "+2" | "wild" | "+4";
}

/** Without a card, the player declines: draws, keeps a drawn card, or takes the penalty. */
export interface Action {
  card?: Card;
  color?: Color;
}

function shuffle(cards: Card[]): Card[] {
  for (let last = cards.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

function newDeck(): Card[] {
  const twice = [1, 2, 3, 4, 5, 6, 7, 8, 9, "skip", "reverse", "+2"] as const;
  return COLORS.flatMap((color): Card[] => [
    ...[0, ...twice, ...twice].map((face) => ({ color, face })),
    { face: "wild" },
    { face: "+4" },
  ]);
}

export class Game {
  pile = shuffle(newDeck());
  hands: Card[][];
  discards: Card[] = [];
  top: Card;
  color: Color;
  turn = 0;
  direction = 1;
  penalty = 0;
  /** A card that has just been drawn, and that may be played. */
  drawn?: Card;
  winner?: number;

  constructor(players: number) {
    this.hands = Array.from({ length: players }, () => this.pile.splice(0, 7));
    const opening = this.pile.findIndex(({ face }) => typeof face === "number");
    [this.top] = this.pile.splice(opening, 1);
    this.color = this.top.color as Color;
  }

  mayPlay(card: Card): boolean {
    if (this.drawn && card !== this.drawn) return false;
    if (this.penalty > 0) return card.face === this.top.face;
    return !card.color || card.color === this.color || card.face === this.top.face;
  }

  act({ card, color }: Action): void {
    if (card) this.play(card, color);
    else this.decline();
  }

  private play(card: Card, named?: Color): void {
    const hand = this.hands[this.turn];
    const color = card.color ?? named;
    if (!hand.includes(card) || !this.mayPlay(card) || !color) throw new Error(`${JSON.stringify(card)} is illegal`);
    hand.splice(hand.indexOf(card), 1);
    this.discards.push(this.top);
    [this.top, this.color] = [card, color];
    if (hand.length === 0) this.winner = this.turn;
    if (card.face === "+2" || card.face === "+4") this.penalty += Number(card.face);
    if (card.face === "reverse") this.direction *= -1;
    this.advance(card.face === "skip" || (card.face === "reverse" && this.hands.length === 2) ? 2 : 1);
  }

  private decline(): void {
    const card = this.drawn || this.penalty > 0 ? undefined : this.take();
    for (; this.penalty > 0; this.penalty--) this.take();
    if (card && this.mayPlay(card)) this.drawn = card;
    else this.advance(1);
  }

  private take(): Card | undefined {
    if (this.pile.length === 0) this.pile = shuffle(this.discards.splice(0));
    const card = this.pile.pop();
    if (card) this.hands[this.turn].push(card);
    return card;
  }

  private advance(seats: number): void {
    this.drawn = undefined;
    this.turn = (this.turn + seats * this.direction + 2 * this.hands.length) % this.hands.length;
  }
}
