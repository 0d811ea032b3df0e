// Works out a console game from what we typed and the tables that came out. It depends on no prompt's wording and
// on no timing: the next table that differs must be the one after the first legal move that is still unanswered.

import {
  type Card,
  DRAW,
  findCard,
  inHandOrder,
  type Move,
  playMove,
  type Referee,
  RULE_SETS,
} from "../../../core/index.js";
import { areSameCards, cardsBeyond } from "../../shared/cards.js";
import { lastWords, trouble } from "../findings/troubles.js";
import { follow } from "../following/follow.js";
import type { Follower } from "../following/follower.js";
import type { Habits } from "../following/habits.js";
import type { Difference, FirstTable, Shown, Step, TheirGame, Wording } from "../game.js";
import type { Messages } from "./messages.js";
import { NAMES, type PrintedTable } from "./screen.js";
import { excerpt } from "./transcript.js";
import { answersFor } from "./typing.js";
import { calledWinners, namedSeats } from "./winner.js";

type Table = Pick<FirstTable, "hands" | "top"> & { readonly turn: number | undefined };

/** A game that keeps going wrong may never end. */
const MOST_DIFFERENCES = 10;

export const CONSOLE_HABITS: Habits = { asksToPass: false, omitsPass: false, playsWithinDraw: false };

export class Judge {
  /** What was typed, and has had no table in answer yet. */
  readonly typed: Move[] = [];
  /** What is wrong and does not stop the game. */
  readonly flaws = new Map<string, Wording>();
  readonly cardsSeen = new Set<Card>();
  game: (TheirGame & { steps: Step[] }) | undefined;
  /** What stopped the game, if it is no difference in the moves. */
  failure: Wording | undefined;
  /** The first. */
  difference: Difference | undefined;
  /** Answers that were typed ahead cannot be placed among the prompts. */
  isTypedAhead = false;
  /** How many different tables there have been, and how often the last has come again. */
  tables = 0;
  repeats = 0;
  private follower: Follower | undefined;
  private lastTable = "";
  private said = "";
  /** What a person would have seen, from the table before the last that differed. */
  private page = "";
  /** After a difference, the game goes on only if it is certain which move the program took. */
  private isInDoubt = false;
  private differences = 0;

  constructor(private readonly messages: Messages) {}

  get referee(): Referee | undefined {
    return this.follower?.referee;
  }

  get hasFailed(): boolean {
    return Boolean(this.failure ?? ((this.isInDoubt || this.differences >= MOST_DIFFERENCES) && this.difference));
  }

  /** The place in `typed` of the move that the rules accept next, or -1. */
  get due(): number {
    return this.typed.findIndex((move) => this.referee?.isLegal(move));
  }

  /** The seat that has won, or whose last card has been typed. */
  get winner(): number | undefined {
    const { referee } = this;
    if (!referee || referee.isOver) return referee?.winner;
    return this.typed[this.due]?.card && referee.handSize(referee.turn) === 1 ? referee.turn : undefined;
  }

  see(printed: PrintedTable): void {
    const text = JSON.stringify([printed.top, printed.hands.map((hand) => hand.toSorted()), printed.starred]);
    this.said += ` ${printed.before}`;
    this.page += printed.seen.before + printed.seen.table;
    if (text === this.lastTable) {
      this.repeats++;
      return;
    }
    const table = this.read(printed);
    if (table && this.referee?.isOver) this.failure = this.goesOn();
    else if (table && this.referee) this.explain(this.referee, table);
    else if (table) this.begin(table);
    if (this.failure) this.failure = this.withTranscript(this.failure);
    this.page = printed.seen.table;
    this.lastTable = text;
    this.tables++;
    this.repeats = 0;
    if (!this.referee?.isOver) this.said = "";
  }

  /** `rest` came after the last table. */
  withTranscript(wording: Wording, rest = ""): Wording {
    return { transcript: excerpt(this.page + rest), ...wording };
  }

  /** Text that names the winner, and is followed by a table that is no part of this game. */
  overhear(text: string): void {
    this.said += ` ${text}`;
  }

  /** Whether the game is won, and the program has called someone the winner. `rest` came after the last table. */
  hasAnnounced(rest: string): boolean {
    return this.winner !== undefined && calledWinners(`${this.said} ${rest}`).length > 0;
  }

  /** Makes the winning move, which need not be followed by a table, and checks who is named. */
  end(rest: string): void {
    const referee = this.referee as Referee;
    const seat = this.winner as number;
    const named = namedSeats(`${this.said} ${rest}`);
    if (!referee.isOver)
      this.answer(this.due, { hands: referee.hands.map((hand, other) => (other === seat ? [] : hand)) });
    if (named.includes(seat)) return;
    const what = named.length === 0 ? "It does not name the winner." : "It names the wrong winner.";
    this.failure = trouble(
      what,
      `${NAMES[seat]} has no cards left, and wins`,
      `prints ${lastWords(`${this.said} ${rest}`)}`,
    );
  }

  private goesOn(): Wording {
    return trouble(
      "It plays on after a player has gone out.",
      `${NAMES[this.winner as number]} wins`,
      "asks for more moves",
    );
  }

  private read({ top, hands, starred }: PrintedTable): Table | undefined {
    const stranger = [top, ...hands.flat()].find((text) => !findCard(text)?.isNumber);
    if (stranger) {
      this.failure = trouble(
        "It shows a card that does not exist.",
        "cards are B, G, R or Y, from 0 to 9",
        `shows ${stranger}`,
      );
      return undefined;
    }
    if (starred.length !== 1 && hands.every(({ length }) => length > 0)) {
      const did = `shows ${starred.length === 0 ? "no star" : `a star for ${starred.map((seat) => NAMES[seat]).join(" and ")}`}`;
      this.failure = trouble("It does not mark whose turn it is with one star.", "one player has a star", did);
      return undefined;
    }
    const cards = hands.map((hand) => hand.map((text) => findCard(text) as Card));
    for (const hand of cards) {
      for (const card of hand) this.cardsSeen.add(card);
      const [sorted, shown] = [inHandOrder(hand).join(" "), hand.join(" ")];
      const flaw = trouble("It shows a hand out of order.", `by colour and then by value: ${sorted}`, `shows ${shown}`);
      if (sorted !== shown && !this.flaws.has(flaw.what)) this.flaws.set(flaw.what, this.withTranscript(flaw));
    }
    return { hands: cards, top: { card: findCard(top) as Card, color: undefined }, turn: starred[0] };
  }

  private begin({ hands, top, turn = 0 }: Table): void {
    this.game = { start: { hands, top, turn, deal: true, transcript: excerpt(this.page) }, steps: [] };
    const { follower, differences } = follow(this.game, RULE_SETS.simple.rules, CONSOLE_HABITS);
    this.follower = follower;
    [this.difference] = differences;
  }

  /** Finds the move that the program took to get to this table, whether or not the rules would. */
  private explain(referee: Referee, table: Table): void {
    const { typed, due } = this;
    const held = referee.handOf(referee.turn);
    const now = table.hands[referee.turn];
    const [lost] = cardsBeyond(held, now);
    const indexOf = (card: Card): number => typed.indexOf(playMove(card));
    const draw = typed.indexOf(DRAW);
    // Every answer has a prompt of some words, so few words mean that a draw far down the list was not reached.
    const mayHaveDrawn = draw >= 0 && this.said.split(/\s+/).length > 2 * draw;
    let taken = due;
    if (table.top.card !== referee.top) taken = indexOf(table.top.card);
    else if (lost) taken = indexOf(lost);
    else if (now.length > held.length) taken = mayHaveDrawn || due === draw ? draw : 0;
    else if (typed[due]?.card !== referee.top && !(due === draw && mayHaveDrawn)) taken = 0;
    const isBeyondReach = taken < 0 || (draw >= 0 && taken > draw);
    if (isBeyondReach) taken = Math.max(0, due);
    this.isInDoubt = this.isTypedAhead || isBeyondReach || taken !== typed.length - 1 || (due >= 0 && taken > due);
    if (typed.length === 0) {
      this.failure = trouble(
        "It changes the table by itself.",
        "nothing changes without a move",
        "shows another table",
      );
    } else if (due >= 0 && taken > due) {
      this.answer(due, { refused: true });
    } else {
      const isTaken =
        taken === due ||
        (table.top.card !== referee.top && !isBeyondReach) ||
        (lost && areSameCards([lost], [referee.top]));
      this.answer(taken, { ...table, refused: !isTaken });
    }
  }

  /** The moves before the one at `index` were refused. */
  private answer(index: number, shown: Shown & { refused?: boolean }): void {
    const follower = this.follower as Follower;
    const moves = this.typed.splice(0, index + 1);
    const refused = new Map(moves.slice(0, -1).map((move) => [follower.referee.refusalKind(move), move]));
    const steps = [...[...refused.values()].map((move) => ({ move, refused: true })), { ...shown, move: moves[index] }];
    const ahead = this.isTypedAhead
      ? `\nTyped ahead: ${steps.map(({ move }) => `«${answersFor(move).join(" ")}»`).join(" ")}`
      : "";
    const transcript = excerpt(this.page) + ahead;
    const differences = steps.flatMap((step) => {
      this.game?.steps.push({ ...step, transcript });
      return follower.follow(step);
    });
    this.difference ??= differences[0];
    this.differences += differences.length;
    this.isInDoubt = differences.length > 0 && (this.isInDoubt || follower.reading.isLost || follower.referee.isOver);
    if (differences.length === 0 && !follower.referee.isOver)
      this.messages.add([...refused.keys()], this.said, transcript);
  }
}
