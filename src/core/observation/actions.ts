import { COLORS, NO_COLOR } from "../cards/cards.js";
import { ACCEPT, CHALLENGE, COLOR_MOVES, DRAW, type EngineMove, NO_SEAT, PASS, playMove } from "../game/move.js";
import { rulebookFor } from "../game/rulebook.js";
import { kindsInDeck, type Rules } from "../rules/rule-sets.js";

/** Numbers every move that can be listed as legal at a table. The order is part of the observation's version. */
export class ActionIndex {
  readonly moves: readonly EngineMove[];
  private readonly byMoveId: Int16Array;

  constructor(rules: Rules, players: number) {
    const { aimed } = rulebookFor(rules);
    const plays = kindsInDeck(rules).flatMap((card) => {
      // An aimed card has no target when it is the last one in the hand.
      const targets = [NO_SEAT, ...(players > 2 && aimed.has(card.id) ? Array(players).keys() : [])];
      const colors = card.isWild ? [...COLORS.keys()] : [NO_COLOR];
      return targets.flatMap((target) => colors.map((color) => playMove(card, color, target)));
    });
    this.moves = Object.freeze([...plays, DRAW, PASS, CHALLENGE, ACCEPT, ...COLOR_MOVES]);
    this.byMoveId = new Int16Array(Math.max(...this.moves.map(({ id }) => id)) + 1);
    for (const [action, { id }] of this.moves.entries()) this.byMoveId[id] = action;
  }

  actionOf({ id }: EngineMove): number {
    return this.byMoveId[id];
  }

  /** Sets these moves' places in a mask that begins at `start`. */
  mark(moves: readonly EngineMove[], mask: Uint8Array, start: number): void {
    for (let index = 0; index < moves.length; index++) mask[start + this.actionOf(moves[index])] = 1;
  }
}
