import { type Card, type GameEvent, NO_SEAT } from "../../../core/index.js";
import { plural, terminalSafe } from "../../../io/text.js";
import { tableLines } from "../../../runner/records/table-text.js";
import { LiveGame, type Opponent, type PlaySession } from "../live-game.js";
import { actingSeat, capitalized, listPlaces, narrate } from "../story.js";
import { askMove } from "./ask-move.js";
import { helpLines } from "./help.js";
import { askInitials, askPlayerCount } from "./seating.js";
import { PlayerLeft, type Terminal } from "./terminal.js";

/** People have the first seats, and computers the rest. */
class ConsoleGame {
  private readonly people: number;
  /** The person whose cards are on the screen. */
  private viewer: number;
  /** How many events have been told; and, by seat, how many there were when that person last had the screen. */
  private told = 0;
  private readonly toldTo: number[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly game: LiveGame,
    private readonly opponents: readonly Opponent[],
  ) {
    this.people = game.players.length - opponents.length;
    this.viewer = this.people === 1 ? 0 : NO_SEAT;
  }

  private readonly cardName = (card: Card): string => this.terminal.paint(String(card), card.color);

  private readonly isHidden = (seat: number): boolean => !this.game.referee.rules.openHands && seat !== this.viewer;

  async seatPlayers(): Promise<void> {
    const { terminal, game } = this;
    terminal.print("Please enter each player's initials below, one line at a time:");
    for (const [seat, hand] of game.referee.hands.entries()) {
      if (seat < this.people) game.players[seat] = await askInitials(terminal, game.players);
      const cards = this.isHidden(seat) ? `(${plural(hand.length, "card")})` : hand.map(this.cardName).join(" ");
      terminal.print(`${game.players[seat]}: ${cards}`);
    }
    game.session.save?.(game);
  }

  async play(): Promise<void> {
    const { game, opponents, people } = this;
    const { matchTo } = game.referee.rules;
    if (matchTo > 0) this.terminal.print(`This is a match. The first to ${plural(matchTo, "point")} wins it.`);
    this.tellNews();
    while (!game.isOver) {
      const seat = game.referee.turn;
      if (seat < people) await this.askPerson(seat);
      else await game.takeTurn(opponents[seat - people]);
      this.tellNews();
    }
    this.printEnding();
  }

  /** The up-card, every hand, and a star for whose turn it is. */
  private printState(): void {
    const { terminal, game, isHidden } = this;
    const { direction, opponents } = game.referee.view(game.referee.turn);
    terminal.print("", ...tableLines(game.referee, game.players, { isHidden, paint: terminal.paint }));
    if (direction === -1 && opponents.length > 1) terminal.print("Play is reversed, and goes up this list.");
  }

  private async askPerson(seat: number): Promise<void> {
    const { terminal, game } = this;
    game.passNeedlessJump();
    if (this.isHidden(seat)) await this.handOverTo(seat);
    if (!game.offersOnlyDrawnCard) this.printState();
    const move = await askMove(terminal, game);
    if (typeof move === "string") return terminal.print(move);
    const refusal = game.play(move);
    if (refusal) terminal.print(`${this.complaintAbout(move.card)} ${capitalized(refusal)}.`);
  }

  private complaintAbout(card: Card | undefined): string {
    const { hands, turn } = this.game.referee;
    if (!card) return "You cannot draw now!";
    return hands[turn].includes(card) ? "That card cannot be played!" : "You do not have that card!";
  }

  /** People who share a screen must not see each other's cards, so it is wiped between them. */
  private async handOverTo(seat: number): Promise<void> {
    const { terminal, game, viewer } = this;
    this.viewer = seat;
    if (!terminal.isInteractive) return;
    if (viewer !== NO_SEAT) {
      this.toldTo[viewer] = this.told;
      await terminal.ask(`${game.players[viewer]}, press Enter to hide your cards. `);
      terminal.clear();
    }
    await terminal.ask(`${game.players[seat]}, press Enter to see your cards. `);
    terminal.clear();
    this.tellFrom(this.toldTo[seat] ?? 0, () => true);
  }

  /** What people did themselves, and what the table shows anyway, goes without saying. */
  private readonly isNews = (event: GameEvent): boolean => {
    if (event.type === "first") return false;
    const isByPerson = (actingSeat(event) ?? 0) < this.people;
    if (event.type === "draw") return !isByPerson || !this.game.referee.rules.openHands;
    return event.type !== "play" || !isByPerson;
  };

  private tellNews(): void {
    this.tellFrom(this.told, this.isNews);
    this.told = this.game.referee.eventCount;
  }

  private tellFrom(index: number, isWorthTelling: (event: GameEvent) => boolean): void {
    const { referee, players } = this.game;
    const steps = narrate(this.game.history(this.viewer, index), {
      rules: referee.rules,
      names: players,
      cardName: this.cardName,
    });
    const told = steps.filter(
      ({ event }) => event.type !== "deal" && event.type !== "turn-up" && isWorthTelling(event),
    );
    this.terminal.print(
      ...told.flatMap(({ event, text }) => (event.type === "hand-end" ? ["", "***HAND OVER***", text] : text)),
    );
  }

  private printEnding(): void {
    const { terminal, game } = this;
    const { outcome, winner, score } = game.result;
    const { rules } = game.referee;
    terminal.print("", "***GAME OVER***");
    if (outcome !== "win") terminal.print(terminalSafe(game.explainStop(game.players)));
    if (winner !== null) terminal.print(`${game.players[winner]} Wins!`);
    terminal.print(...listPlaces(game.referee, game.players));
    if (winner === null || outcome !== "win" || !rules.scoring) return;
    const hands = plural(game.referee.handNumber + 1, "hand");
    terminal.print(
      `${game.players[winner]} scores ${plural(score, "point")}${rules.matchTo > 0 ? ` in ${hands}` : ""}.`,
    );
  }
}

const computerName = (index: number): string => `C${index + 1}`;

/** Plays one game, to its end or to the end of the input. */
export async function playInConsole(
  terminal: Terminal,
  session: PlaySession,
  opponents: readonly Opponent[],
): Promise<void> {
  for (const [index, { name }] of opponents.entries()) {
    terminal.print(`${computerName(index)} is the computer (${terminalSafe(name)}), and counts as a player.`);
  }
  terminal.help = (topic) => helpLines(topic, session.rules);
  try {
    const players = await askPlayerCount(terminal, session, opponents.length);
    const names = [...Array(players - opponents.length).fill(""), ...opponents.map((_, index) => computerName(index))];
    const table = new ConsoleGame(terminal, new LiveGame(session, 0, names), opponents);
    await table.seatPlayers();
    await table.play();
  } catch (error) {
    if (!(error instanceof PlayerLeft)) throw error;
    terminal.print(error.message);
  } finally {
    await terminal.close();
  }
}
