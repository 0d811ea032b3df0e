import { NO_SEAT } from "../../core/index.js";
import { CARD } from "./belief.js";
import { FULL_WEIGHT, LEFT_BY_FACE, LEFT_BY_WILD } from "./clues.js";
import type { CurrentTable } from "./current-table.js";
import { WILD } from "./deck-traits.js";
import { ByColor, flag, INPUTS, Input, put } from "./inputs.js";

/** A card that has been held for this many of its holder's moves has probably been kept back. */
const LONG_HELD = 5;

/** The inputs that depend on who the rival is, and not otherwise on the move. They are worked out once for all moves. */
export class RivalInputs {
  private readonly inputs = new Uint8ClampedArray(INPUTS);
  /** The first inputs of `ByColor`, for each colour in the order of `COLORS`. */
  private readonly colors = new Uint8ClampedArray(WILD * ByColor.held);
  readonly colorWords = new Int32Array(this.colors.buffer);
  private rival = NO_SEAT;

  constructor(private readonly before: CurrentTable) {}

  forget(): void {
    this.rival = NO_SEAT;
  }

  against(rival: number): Uint8ClampedArray {
    if (rival !== this.rival) {
      this.rival = rival;
      this.describeTable();
      this.describeColors();
      if (!this.before.rules.openHands) this.describeClues();
    }
    return this.inputs;
  }

  private describeTable(): void {
    const { inputs, before } = this;
    const { unseen } = before;
    const theirs = before.likelyHand(this.rival);
    flag(inputs, Input.bias, true);
    put(inputs, Input.rivalWilds, (2 * theirs.colors[WILD]) / CARD);
    put(inputs, Input.rivalStops, theirs.stops / (2 * CARD));
    flag(inputs, Input.rivalDeclines, before.clues.seats[this.rival].declines);
    if (before.rules.unlimitedDeck) return;
    put(inputs, Input.unseenWilds, (6 * unseen.colors[WILD]) / unseen.total);
    put(inputs, Input.unseenStops, (3 * unseen.stops) / unseen.total);
    put(inputs, Input.pile, 4 / (4 + before.pileSize));
  }

  private describeColors(): void {
    const { colors, before } = this;
    const { unseen } = before;
    const theirs = before.likelyHand(this.rival);
    for (let color = 0, at = 0; color < WILD; color++, at += ByColor.held) {
      if (!before.rules.unlimitedDeck) put(colors, at + ByColor.unseen, (3 * unseen.colors[color]) / unseen.total);
      put(colors, at + ByColor.rivalLength, theirs.colors[color] / (2 * CARD));
      put(colors, at + ByColor.rivalHolds, theirs.chanceOfAny(theirs.colors[color]));
    }
  }

  private describeClues(): void {
    const { inputs, colors, before } = this;
    const rival = before.clues.seats[this.rival];
    const own = before.clues.seats[before.seat];
    const { arrivals } = rival;
    let fresh = 0;
    let old = 0;
    for (let index = 0; index < arrivals.length; index++) {
      fresh += +(arrivals[index] >= 0);
      old += +(rival.moves - arrivals[index] >= LONG_HELD);
    }
    put(inputs, Input.rivalFresh, fresh / arrivals.length);
    put(inputs, Input.rivalOld, old / arrivals.length);
    put(inputs, Input.shownNoWild, own.countMarked(WILD) / own.marks.length);
    for (let color = 0, at = 0; color < WILD; color++, at += ByColor.held) {
      put(colors, at + ByColor.rivalNamed, rival.named === color ? rival.namedWeight / FULL_WEIGHT : 0);
      put(colors, at + ByColor.rivalSwitchedTo, rival.switched === color ? rival.switchedWeight / FULL_WEIGHT : 0);
      put(colors, at + ByColor.rivalLeftByWild, rival.countMarked(LEFT_BY_WILD + color) / arrivals.length);
      put(colors, at + ByColor.rivalLeftByFace, rival.countMarked(LEFT_BY_FACE + color) / arrivals.length);
      put(colors, at + ByColor.shownLacking, own.countMarked(color) / own.marks.length);
    }
  }
}
