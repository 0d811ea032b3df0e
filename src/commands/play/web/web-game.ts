import { randomUUID } from "node:crypto";
import { type EngineMove, playMove } from "../../../core/index.js";
import { LiveGame, type Opponent, type PlaySession } from "../live-game.js";
import { explainRefusal } from "./question.js";

export const PERSON = 0;
const WHEN_TO_CALL = "Press UNO! just before you play a card that leaves you with one.";

/** A game in the browser. Presses of UNO! and Next hand are kept here, so that they outlast the page. */
export class WebGame extends LiveGame {
  /** Tells this game from every other, also from those of an earlier server. */
  readonly id = randomUUID();
  hasCalledUno = false;
  /** How many moves there were when the person last missed the call. */
  private missedAt = 0;
  private handBegun = 0;

  constructor(
    session: PlaySession,
    number: number,
    readonly opponent: Opponent,
  ) {
    super(session, number, ["person", opponent.name]);
  }

  /** Whether the person holds a card whose play the call would go with. */
  get mayCallUno(): boolean {
    const view = this.referee.view(PERSON);
    return !this.isOver && view.hand.some((card) => view.needsUno(playMove(card)));
  }

  /** The engine deals the next hand of a match at once, but the person may want to look at the scores first. */
  get isBetweenHands(): boolean {
    return !this.isOver && this.handBegun < this.referee.handNumber;
  }

  beginHand(): void {
    this.handBegun = this.referee.handNumber;
  }

  /** Takes the call, or says why not. `movesShown` is how far the page had come when the button was pressed. */
  callUno(movesShown: number): string | undefined {
    if (movesShown < this.missedAt) return `Too late! ${WHEN_TO_CALL}`;
    this.hasCalledUno = this.mayCallUno;
    return this.hasCalledUno ? undefined : WHEN_TO_CALL;
  }

  /** The page sends a move without the call, which is a button of its own. */
  override play(move: EngineMove): string | undefined {
    const missesUno = this.needsUno(move) && !this.hasCalledUno;
    const refusal = super.play(missesUno ? (move.withoutUno as EngineMove) : move);
    if (refusal) return explainRefusal(this, refusal);
    if (missesUno) this.missedAt = this.movesSeen;
    this.hasCalledUno &&= move.kind !== "play" && this.mayCallUno;
    return undefined;
  }

  async letComputerPlay(): Promise<void> {
    await this.takeTurn(this.opponent);
    await this.settleSecrets();
  }

  /** The computer is asked about a jump before the page hears of the move, since a wait would give its card away. */
  async settleSecrets(): Promise<void> {
    if (!this.isOver && this.referee.isAskedInSecret && this.referee.turn !== PERSON)
      await this.takeTurn(this.opponent);
    if (this.referee.turn === PERSON) this.passNeedlessJump();
    this.hasCalledUno &&= this.mayCallUno;
  }
}
