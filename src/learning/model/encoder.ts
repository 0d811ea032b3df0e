import { type Move, perRules, type Rules, type View } from "../../core/index.js";
import { Afterstate } from "./afterstate.js";
import type { Belief } from "./belief.js";
import type { Clues } from "./clues.js";
import { CurrentTable } from "./current-table.js";
import { COLOR_TRAITS, countBits, DeckTraits, FACE_TRAITS, WILD } from "./deck-traits.js";
import { HandSummary } from "./hand-summary.js";
import {
  ByColor,
  COUNTS,
  count,
  flag,
  INPUTS,
  Input,
  put,
  putHalves,
  putQuarters,
  SIZES,
  SMALL_SIZES,
} from "./inputs.js";
import { describeOpenHand } from "./open-hand-inputs.js";
import { describePoints } from "./point-inputs.js";
import { RivalInputs } from "./rival-inputs.js";

/** Works out the network's inputs: `look` at the table once, then `describe` each move. It keeps nothing of a game. */
export class Encoder {
  readonly deck: DeckTraits;
  readonly inputs = new Uint8ClampedArray(INPUTS);
  private readonly words = new Int32Array(this.inputs.buffer);
  private readonly rivalInputs: RivalInputs;
  readonly before: CurrentTable;
  readonly after: Afterstate;
  private readonly mine: HandSummary;
  private readonly blockers = new Int32Array(WILD + 1);
  private readonly ranks = new Int32Array(WILD);

  constructor(private readonly rules: Rules) {
    this.deck = new DeckTraits(rules);
    this.before = new CurrentTable(rules, this.deck);
    this.after = new Afterstate(this.before);
    this.rivalInputs = new RivalInputs(this.before);
    this.mine = new HandSummary(this.deck);
  }

  look(view: View, clues: Clues): void {
    this.before.read(view, clues);
    this.rivalInputs.forget();
    this.after.forget();
  }

  /** Fills in the inputs, unless the move wins at once: then it says false. */
  describe(view: View, move: Move, countsPoints: boolean): boolean {
    const { before, after, deck, blockers, inputs } = this;
    if (!after.imagine(view, move)) return false;
    const showing = deck.shows[after.top] | (1 << after.color);
    const theirs = before.likelyHand(after.rival);
    this.mine.read(after, showing);
    inputs.set(this.rivalInputs.against(after.rival));
    this.describeMove(inputs, view, move);
    this.describeHand(inputs, theirs, showing);
    this.describeAnswers(inputs, theirs, showing);
    for (let color = 0; color <= WILD; color++) blockers[color] = 0;
    if (theirs.cards) describeOpenHand(inputs, deck, after, theirs.cards, showing, blockers);
    if (before.players > 2) this.describeCrowd(inputs);
    if (countsPoints) describePoints(inputs, before, after, showing);
    this.describeColors(inputs, theirs);
    return true;
  }

  private describeMove(inputs: Uint8ClampedArray, view: View, move: Move): void {
    const { kind } = move;
    const { before, after, mine } = this;
    const canPlay = mine.followers + mine.lengths[WILD] > 0;
    flag(inputs, Input.draws, kind === "draw");
    flag(inputs, Input.drawsByChoice, kind === "draw" && canPlay);
    flag(inputs, Input.passes, kind === "pass");
    flag(inputs, Input.accepts, kind === "accept");
    if (kind === "challenge") {
      const attacker = before.likelyHand(
        before.clues.lastPlayer === before.seat ? after.last : before.clues.lastPlayer,
      );
      flag(inputs, Input.challenges, true);
      // Models learned this by the colour alone, whatever `bluffBy` says.
      put(inputs, Input.bluffChance, attacker.chanceOfAny(attacker.colors[before.clues.colorBefore]));
    }
    if (after.penalty > 0 && view.invitesChallenge(move)) {
      // Likewise they learned this by traits, which are a little coarser than `view.isBluff`.
      const forbidden = (1 << before.color) | (this.rules.bluffBy === "match" ? this.deck.shows[before.top] : 0);
      flag(inputs, Input.invitesChallenge, true);
      flag(inputs, Input.bluffs, (mine.traits & forbidden) !== 0);
    }
    putQuarters(inputs, Input.penalty, after.penalty);
    flag(inputs, Input.takesOtherHand, after.takesOtherHand);
    flag(inputs, Input.goesAgain, after.waits === 0);
    flag(inputs, Input.goesAgainWithCard, after.waits === 0 && canPlay);
    flag(inputs, Input.topIsWild, this.deck.colors[after.top] === WILD);
  }

  private describeHand(inputs: Uint8ClampedArray, theirs: Belief, showing: number): void {
    const { before, after, mine, deck } = this;
    const { lengths, stops } = mine;
    // A hand with no card that may be the last is a card further from going out.
    const size = after.sizes[before.seat] + +(deck.barsLastCards && mine.lastCards === 0);
    count(inputs, Input.size, SIZES, size);
    put(inputs, Input.length, size * 0.1);
    put(inputs, Input.lead, 1 + (after.sizes[after.rival] - size) / 8);
    count(inputs, Input.wilds, COUNTS, lengths[WILD] - stops[WILD]);
    count(inputs, Input.stoppingWilds, 2, stops[WILD]);
    const plain = after.hand.length - lengths[WILD] - stops[0] - stops[1] - stops[2] - stops[3];
    count(inputs, Input.plainCards, COUNTS + 1, plain);
    putHalves(inputs, Input.stopBridges, mine.stopBridges);
    putHalves(inputs, Input.otherEffects, mine.otherEffects);
    count(inputs, Input.colors, 4, countBits(mine.traits & COLOR_TRAITS));
    put(inputs, Input.faces, countBits(mine.traits & FACE_TRAITS) / 6);
    count(inputs, Input.followers, COUNTS, mine.followers);
    putHalves(inputs, Input.faceFollowers, mine.faceFollowers);

    let sum = 0;
    let least = theirs.total;
    let leastOfFollower = theirs.total;
    for (let index = 0; index < after.hand.length; index++) {
      const { id } = after.hand[index];
      if (deck.colors[id] === WILD) continue;
      const answers = theirs.playingOn(id, deck.colors[id]);
      sum += answers;
      least = Math.min(least, answers);
      if ((deck.traits[id] & showing) !== 0) leastOfFollower = Math.min(leastOfFollower, answers);
    }
    if (sum > 0) put(inputs, Input.meanAnswered, (2 * sum) / theirs.total / (after.hand.length - lengths[WILD]));
    put(inputs, Input.safestCard, 1 - theirs.chanceOfAny(least));
    put(inputs, Input.safestFollower, 1 - theirs.chanceOfAny(leastOfFollower));
  }

  private describeAnswers(inputs: Uint8ClampedArray, theirs: Belief, showing: number): void {
    const { after, mine } = this;
    const { kinds, traits, shows, stops } = this.deck;
    const held = mine.traits;
    let reached = 0;
    let answers = 0;
    let followed = 0;
    let stopping = 0;
    for (let index = 0; index < kinds.length; index++) {
      const id = kinds[index];
      // Masks and not branches, which these cards would mispredict.
      const follows = -(shows[id] & held) >> 31;
      const answer = theirs.kinds[id] & (-(traits[id] & showing) >> 31);
      reached += theirs.kinds[id] & follows;
      answers += answer;
      followed += answer & follows;
      stopping += answer & -stops[id];
    }
    const answered = theirs.chanceOfAny(answers + theirs.colors[WILD]);
    const theirSize = after.sizes[after.rival];
    const { unseen } = this.before;
    count(inputs, Input.rivalSize, SIZES, theirSize);
    put(inputs, Input.rivalLength, theirSize * 0.1);
    put(inputs, Input.drawFits, (2 * unseen.playingOn(after.top, after.color)) / unseen.total);
    put(inputs, Input.reach, reached / theirs.total);
    put(inputs, Input.answered, answered);
    if (after.waits > 0 && theirSize <= 2)
      put(inputs, theirSize === 1 ? Input.answeredLast : Input.answeredLate, answered);
    put(inputs, Input.answeredByFace, theirs.chanceOfAny(answers - theirs.colors[after.color]));
    if (answers > 0) put(inputs, Input.answersFollowed, followed / answers);
    if (answers > 0) put(inputs, Input.answersStopping, stopping / answers);
    if (after.sizes[this.before.seat] > 1) return;
    const ifAnswered = answers > 0 ? (answered * followed) / answers : 0;
    put(inputs, Input.lastCardFollows, mine.lengths[WILD] > 0 ? 1 : ifAnswered + (1 - answered) * mine.followers);
  }

  private describeCrowd(inputs: Uint8ClampedArray): void {
    const { before } = this;
    const { sizes, second, last, top, color, waits, opponents } = this.after;
    const answers = (theirs: Belief): number => theirs.chanceOfAny(theirs.playingOn(top, color));
    let smallest = sizes[last];
    for (let seat = 0; seat < before.players; seat++)
      if (seat !== before.seat && sizes[seat] > 0) smallest = Math.min(smallest, sizes[seat]);
    count(inputs, Input.secondSize, SMALL_SIZES, sizes[second]);
    put(inputs, Input.secondLength, sizes[second] * 0.1);
    put(inputs, Input.secondAnswers, answers(before.likelyHand(second)));
    count(inputs, Input.lastSize, SMALL_SIZES, sizes[last]);
    put(inputs, Input.lastLength, sizes[last] * 0.1);
    put(inputs, Input.lastAnswers, answers(before.likelyHand(last)));
    count(inputs, Input.smallestSize, SMALL_SIZES, smallest);
    put(inputs, Input.waits, waits / opponents);
  }

  private describeColors(inputs: Uint8ClampedArray, theirs: Belief): void {
    const { after, mine, ranks, words, blockers } = this;
    const { colorWords } = this.rivalInputs;
    for (let color = 0; color < WILD; color++) {
      // Colours of equal length go by how few of them the rival is likely to hold.
      const rarity = 255 - Math.min(255, theirs.colors[color] >> 11);
      ranks[color] = (mine.lengths[color] << 10) | (rarity << 2) | color;
    }
    ranks[after.color] = 1 << 30;
    for (let color = 0; color < WILD; color++) {
      const rank = ranks[color];
      const place = +(ranks[0] > rank) + +(ranks[1] > rank) + +(ranks[2] > rank) + +(ranks[3] > rank);
      const at = Input.byColor + place * ByColor.end;
      words[at >> 2] = colorWords[2 * color];
      words[(at >> 2) + 1] = colorWords[2 * color + 1];
      count(inputs, at + ByColor.held, COUNTS, mine.lengths[color]);
      putQuarters(inputs, at + ByColor.length, mine.lengths[color] - COUNTS);
      putHalves(inputs, at + ByColor.stops, mine.stops[color]);
      putQuarters(inputs, at + ByColor.penalties, mine.penalties[color]);
      putHalves(inputs, at + ByColor.bridges, mine.bridges[color]);
      putQuarters(inputs, at + ByColor.blockers, blockers[color]);
    }
  }
}

/** Moves are weighed without a pause, so all the players of a thread can share one. */
export const encoderFor = perRules((rules) => new Encoder(rules));
