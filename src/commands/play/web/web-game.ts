import { randomUUID } from "node:crypto";
import type { EngineMove } from "../../../core/index.js";
import type { LiveGame, Opponent } from "../live-game.js";
import { explainRefusal } from "./question.js";

export const PERSON = 0;
const WHEN_TO_CALL = "Press UNO! just before you play a card that leaves you with one.";

/** A game in the browser. Presses of UNO! and Next hand are kept here, so that they outlast the page. */
export class WebGame {
  /** Tells this game from every other, also from those of an earlier server. */
  readonly id = randomUUID();
  hasCalledUno = false;
  /** How many moves there were when the person last missed the call. */
  private missedAt = 0;
  private handBegun = 0;

  /** `opponent` is the computer player's place in the menu. */
  constructor(
    readonly game: LiveGame,
    readonly opponent: number,
  ) {}

  get mayCallUno(): boolean {
    return !this.game.isOver && this.game.mayNeedUno(PERSON);
  }

  /** The engine deals the next hand of a match at once, but the person may want to look at the scores first. */
  get isBetweenHands(): boolean {
    return !this.game.isOver && this.handBegun < this.game.referee.handNumber;
  }

  beginHand(): void {
    this.handBegun = this.game.referee.handNumber;
  }

  /** Takes the call, or says why not. `movesShown` is how far the page had come when the button was pressed. */
  callUno(movesShown: number): string | undefined {
    if (movesShown < this.missedAt) return `Too late! ${WHEN_TO_CALL}`;
    this.hasCalledUno = this.mayCallUno;
    return this.hasCalledUno ? undefined : WHEN_TO_CALL;
  }

  /** Makes the person's move, or says why not. */
  play(move: EngineMove): string | undefined {
    const { game } = this;
    const missesUno = game.needsUno(move) && !this.hasCalledUno;
    const refusal = game.play(missesUno ? (move.withoutUno as EngineMove) : move);
    if (refusal) return explainRefusal(game, refusal);
    if (missesUno) this.missedAt = game.moves.length;
    this.hasCalledUno &&= move.kind !== "play" && this.mayCallUno;
    return undefined;
  }

  async letComputerPlay(opponent: Opponent): Promise<void> {
    await this.game.takeTurn(opponent);
    this.hasCalledUno &&= this.mayCallUno;
  }
}
