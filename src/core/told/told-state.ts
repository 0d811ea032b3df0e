// A game whose chance is dictated by a history, and which compares each thing that happens with it. The engine is
// used as it is: the hooks are in subclasses, so other games pay nothing for them.
import { CARDS, type Card, WILD_FOUR } from "../cards/cards.js";
import { eventsSeenBy, type GameEvent } from "../game/history.js";
import { exchangeHands, Log } from "../game/log.js";
import { Pile } from "../game/pile.js";
import { GameState } from "../game/state.js";
import { Stream } from "../random/stream.js";
import type { Rules } from "../rules/rule-sets.js";
import type { ToldEvent } from "./events.js";
import { refuse, restOfDeck } from "./given.js";

type Type = ToldEvent["type"];

/** A history may leave these out. */
const IMPLIED: readonly Type[] = ["skipped", "uno", "reshuffle", "accept", "discard-color"];
/** At these, inference asks what the hands were. */
const REVEALING: readonly Type[] = ["swap", "rotate", "shuffle-hands", "knocked-out", "challenge", "reshuffle"];

class WatchedLog extends Log {
  constructor(private readonly onEntry: () => void) {
    super();
  }

  override add(type: number, seat: number, card: number, color: number, detail: number): void {
    super.add(type, seat, card, color, detail);
    this.onEntry();
  }
}

/** With hidden hands only its size is true, and a view needs no more. */
class ToldPile extends Pile {
  constructor(
    { rules, book }: GameState,
    private readonly nextCard: () => number,
  ) {
    super(new Stream(), rules.unlimitedDeck, book.deck);
  }

  override draw(): number {
    const card = this.nextCard();
    this.take(Math.max(0, this.cards.subarray(0, this.size).indexOf(card)));
    return card;
  }

  override drawAmong(cards: number[]): number {
    const card = this.nextCard();
    cards.splice(Math.max(0, cards.indexOf(card)), 1);
    return card;
  }
}

/** Hidden hands hold stand-ins, which are changed for whatever the history is about to show. */
export class ToldState extends GameState {
  override readonly log: Log = new WatchedLog(() => this.follow());
  override readonly pile: Pile = new ToldPile(this, () => this.nextCard());
  /** The number of events that have happened. */
  private read = 0;
  /** The event that a refusal is about, and for each entry of the log the one that it came from. */
  blamed: ToldEvent | undefined;
  readonly sources: (ToldEvent | undefined)[] = [];
  private readonly handsAt = new Map<number, number[][]>();

  constructor(
    rules: Rules,
    players: number,
    readonly viewer: number,
    private readonly events: readonly ToldEvent[],
  ) {
    super(rules, players, false);
  }

  /** The next event that is not of these types, after passing over `skipped` events. */
  upcoming(skipped = 0, ...unwanted: Type[]): ToldEvent | undefined {
    let at = this.read + skipped;
    while (unwanted.includes(this.events[at]?.type)) at++;
    return this.events[at];
  }

  isHidden(seat: number): boolean {
    return seat !== this.viewer && !this.rules.openHands;
  }

  override handsBefore(end: number): number[][] {
    return (this.handsAt.get(end) ?? []).map((hand) => [...hand]);
  }

  /** Gives a hidden hand these cards, and for the rest ones that have no bearing on the play. */
  disguise(seat: number, cards: readonly Card[], unlike = cards[0]): void {
    if (!this.isHidden(seat)) return;
    const hand = this.hands[seat];
    const [{ size }, blank] = [hand, this.findBlank(unlike)];
    hand.clear();
    for (let index = 0; index < size; index++) hand.add(cards[index]?.id ?? blank);
  }

  /** The deck without the cards in sight, and without these. It refuses more copies of a card than there are. */
  countUnseen(others: Iterable<number> = []): number[] {
    const { pile, hands, top } = this;
    const held = hands.flatMap((hand, seat) => (this.isHidden(seat) ? [] : hand.cards().map(({ id }) => id)));
    const inSight = [top, ...pile.discarded, ...held, ...others];
    return restOfDeck(this, inSight, "Is an event there twice, or does your app have another deck?");
  }

  /** A number that does not play now, and is not of this card's colour. */
  private findBlank(unlike?: Card): number {
    const matches = this.book.matchesOn(this.top, this.color & 3);
    return CARDS.findIndex(({ id, isNumber, color }) => isNumber && !matches.has(id) && color !== unlike?.color);
  }

  private nextCard(): number {
    const event = this.upcoming();
    if (event?.card) return event.card.id;
    if (event?.type !== "draw") return this.findBlank();
    const after = this.upcoming(1, "reshuffle");
    const goesOn = after?.seat === event.seat ? after : undefined;
    if (goesOn?.type === "play" && goesOn.card) {
      this.disguise(event.seat, [], goesOn.card);
      return goesOn.card.id;
    }
    const mustFit = this.rules.drawToMatch && goesOn?.type !== "draw";
    return mustFit ? CARDS.findIndex(({ colorIndex }) => colorIndex === this.color) : this.findBlank();
  }

  /** Runs as each entry is logged, which is before its consequences. */
  private follow(): void {
    const at = this.log.length - 1;
    const told = this.upcoming();
    const [happened] = eventsSeenBy(this, "all", at);
    this.sources.push(told);
    if (told?.type === happened.type || !IMPLIED.includes(happened.type)) this.compare(happened, told);
    this.prepare(happened, told);
    if (REVEALING.includes(happened.type)) this.handsAt.set(at, this.listHands(happened.type === "reshuffle"));
  }

  private compare(happened: GameEvent, told: ToldEvent | undefined): void {
    const { type, seat } = happened as ToldEvent;
    if (told?.type !== type || told.seat !== (seat ?? told.seat)) {
      this.blamed = told;
      if (told?.type === "reshuffle")
        refuse(
          `the pile has ${this.pile.size} cards here, and is reshuffled only when one is wanted and there is none.`,
        );
      const each = ["deal", "draw", "penalty", "discard", "show"].includes(type)
        ? " Each card has an event of its own."
        : "";
      refuse(
        `under these rules, a "${type}" event${seat === undefined ? "" : ` for seat ${seat}`} is due here.${each}`,
      );
    }
    this.read++;
    for (const [key, value] of Object.entries(happened)) {
      const given = told[key as keyof ToldEvent];
      if (given === undefined || given === value) continue;
      this.blamed = told;
      refuse(`its ${key} is ${given}, but by the events before it, that must be ${value}.`);
    }
  }

  private prepare(happened: GameEvent, told: ToldEvent | undefined): void {
    const { type } = happened;
    if (type === "discard-color") this.disguise(happened.seat, this.cardsAhead("discard"));
    else if (type === "knocked-out") this.reveal(happened.seat, this.cardsAhead("discard"));
    else if (type === "swap" || type === "rotate") this.receive(told?.hand);
    else if (type === "challenge" && this.rules.challengeShowsHand && happened.seat === this.viewer)
      this.reveal(happened.target, this.cardsAhead("show"));
    // All is dealt again if no card of the pile may open the game.
    else if (type === "turn-up" && !this.rules.openHands && !this.pile.unlimited)
      this.pile.cards.fill(this.upcoming()?.type === "redeal" ? WILD_FOUR : 0);
    const [next, play] = [this.upcoming(), this.upcoming(1)];
    if ((next?.type === "jump" || next?.type === "more") && play?.card) this.disguise(next.seat, [play.card]);
  }

  private cardsAhead(type: Type): Card[] {
    const cards: Card[] = [];
    for (let event = this.upcoming(); event?.type === type; event = this.upcoming(cards.length))
      cards.push(event.card ?? refuse(`each "${type}" that follows needs its card, and its target.`));
    return cards;
  }

  private reveal(seat: number, cards: readonly Card[]): void {
    const { size } = this.hands[seat];
    if (cards.length !== size) refuse(`seat ${seat} shows ${cards.length} cards here, but it holds ${size}.`);
    this.disguise(seat, cards);
  }

  private receive(cards: readonly Card[] | undefined): void {
    const owners = [...this.hands.keys()];
    exchangeHands(owners, this.log.last);
    if (!this.isHidden(owners[this.viewer])) return;
    this.blamed = this.sources.at(-1);
    this.reveal(owners[this.viewer], cards ?? refuse(`it needs hand: the cards that seat ${this.viewer} gets.`));
  }

  /** At a reshuffle the hidden hands hold all that is unseen, and the pile holds what were the discards. */
  private listHands(isReshuffle: boolean): number[][] {
    const unseen = isReshuffle ? this.countUnseen(this.pile.remaining) : undefined;
    return this.hands.map((hand, seat) =>
      unseen && this.isHidden(seat) ? unseen.splice(0, hand.size) : hand.cards().map(({ id }) => id),
    );
  }
}
