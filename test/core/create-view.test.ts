import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveParams } from "../../src/bots/params.js";
import { freezeRules, kindsInDeck, PASS } from "../../src/core/index.js";
import { createRng, createView, InputError, startGame } from "../../src/core.js";
import { strategies } from "../../strategies/index.js";
import { effort } from "../support/effort.js";
import { snapshotOf } from "../support/snapshots.js";
import { anyTable, dealt, playAnyhow, rngFor } from "./random-games.js";

const plain = (value) => JSON.parse(JSON.stringify(value));

/** Calls `check` at each decision of a game, with the seat's own view, and with what a server would keep for it. */
function atDecisions({ rules, players, seed }, check) {
  const game = dealt(freezeRules(rules), players, seed);
  const views = game.hands.map((_, seat) => game.view(seat));
  const asked = { events: -1, seats: [] };
  playAnyhow(game, seed, (legal) => {
    const { turn: seat, eventCount } = game;
    // A seat that is asked again before anything has happened has passed.
    if (asked.events !== eventCount) Object.assign(asked, { events: eventCount, seats: [] });
    const passes = asked.seats.filter((other) => other === seat).map(() => ({ type: String(PASS), seat }));
    asked.seats.push(seat);
    const view = views[seat];
    check(view, legal, () => ({
      rules,
      players,
      seat,
      scores: view.scores,
      history: [...plain(view.history), ...passes],
    }));
  });
}

function allThatIsKnown(view, seed) {
  const kinds = kindsInDeck(view.rules);
  const world = view.sample(rngFor(seed));
  const hidden = view.handSizes.map((_, seat) => world.view(seat).hand);
  world.playOut({ choose: (_, legal) => legal.find(({ kind }) => kind === "challenge") ?? legal[0] });
  return plain({
    view,
    unseen: view.unseen,
    observed: [...view.observe().observation],
    may: view.opponents.map((seat) => kinds.filter((card) => view.mayHold(seat, card))),
    chances: view.opponents.map((seat) => view.chanceToPlay(seat, view.top)),
    world: [hidden, world.view(view.seat).history],
  });
}

describe("under random rules", () => {
  test("a history gives the view that the seat has in the arena", () => {
    const property = fc.property(anyTable, (table) => {
      const rng = rngFor(table.seed + 1);
      atDecisions(table, (view, legal, kept) => {
        view.chanceToPlay(view.next, view.top);
        view.mayHold(view.next, view.top);
        if (rng() > 3 / (view.turns + 20)) return;
        const made = createView(kept());
        deepStrictEqual(made.legal, legal);
        deepStrictEqual(allThatIsKnown(made.view, table.seed), allThatIsKnown(view, table.seed));
      });
    });
    fc.assert(property, { seed: 1, numRuns: effort(15, 800), endOnFailure: true });
  });

  test("given the history, a new player of each built-in strategy makes the move of one that sat through the game", () => {
    const names = Object.keys(strategies);
    let count = 0;
    const property = fc.property(anyTable, (table) => {
      const { rules } = table;
      const strategy = strategies[names[count++ % names.length]];
      const params = resolveParams(strategy, rules, { iterations: 6 });
      const [rng, twinRng] = [rngFor(table.seed), rngFor(table.seed)];
      const create = (rng) => strategy.create({ rules, params, rng, note() {} });
      let [seated, turns, decisions] = [[], 0, 0];
      atDecisions(table, (view, legal, kept) => {
        if (decisions++ > effort(40, 150)) return;
        if (view.turns < turns) seated = [];
        turns = view.turns;
        seated[view.seat] ??= create(rng);
        const made = createView(kept());
        deepStrictEqual(create(twinRng).choose(made.view, made.legal), seated[view.seat].choose(view, legal));
      });
    });
    fc.assert(property, { seed: 2, numRuns: effort(10, 300), endOnFailure: true });
  });

  test("a snapshot gives the same table and moves, and rules out no card that is unseen", () => {
    const tableOf = (view) => plain({ ...view.toJSON(), history: [] });
    const property = fc.property(anyTable, (table) => {
      const rng = rngFor(table.seed + 1);
      atDecisions(table, (view, legal) => {
        if (view.turns > 100 || (view.phase === "turn" && rng() > 0.1)) return;
        const made = createView(snapshotOf(view));
        deepStrictEqual([made.legal, tableOf(made.view), made.view.unseen], [legal, tableOf(view), view.unseen]);
        deepStrictEqual(made.view.sample(rng).legalMoves(), legal);
        if (table.rules.openHands || made.view.pileSize === 0) return;
        for (const seat of view.opponents) for (const card of view.unseen) ok(made.view.mayHold(seat, card));
      });
    });
    fc.assert(property, { seed: 3, numRuns: effort(15, 800), endOnFailure: true });
  });

  test("a history with one event spoiled is read or refused, and never crashes", () => {
    const property = fc.property(anyTable, (table) => {
      const rng = rngFor(table.seed + 1);
      atDecisions(table, (view, _, kept) => {
        if (rng() > 3 / (view.turns + 20)) return;
        const options = kept();
        const { history } = options;
        const [at, other] = [rng.int(history.length), rng.pick(history)];
        const key = rng.pick(Object.keys(history[at]));
        const spoiled = { ...history[at], [key]: rng.pick([other[key], other[key], null, "R5", 1, {}]) };
        history.splice(at, 1, ...rng.pick([[], [other], [other, history[at]], [spoiled], [spoiled]]));
        let made;
        try {
          made = createView(options);
        } catch (error) {
          if (error instanceof InputError) return;
          throw error;
        }
        deepStrictEqual(allThatIsKnown(made.view, 1).view.seat, view.seat);
      });
    });
    fc.assert(property, { seed: 4, numRuns: effort(15, 800), endOnFailure: true });
  });
});

describe("a snapshot", () => {
  const TABLE = { rules: "classic", hand: ["G+2", "W"], top: "R+2", handSizes: [2, 1, 6, 4] };
  const legalAt = (changes) => createView({ ...TABLE, ...changes }).legal.join();

  test.each([
    [{ rules: "classic+stacking", penalty: 4 }, "G+2,accept"],
    [{ penalty: 2 }, "accept"],
    [{ top: "W+4", color: "Red", penalty: 4 }, "challenge,accept"],
    [{ rules: "classic+stacking", top: "W+4 red", penalty: 8 }, "accept"],
    [{ drawn: "G+2" }, "G+2,pass"],
    [{ drawn: "G+2", top: "R5" }, "pass"],
    [{ top: "W", hand: "B1 B2 B3 B4 B5 B6 B7", handSizes: [7, 7] }, "blue,green,red,yellow"],
    [{ rules: "classic+jumpIn", top: "G+2", phase: "jump", playedBy: 2 }, "G+2,pass"],
    [{ rules: "classic+playSeveral", top: "R5", hand: "B5 B6", phase: "more" }, "B5,pass"],
    [{ hand: ["g+2", "b1"], drawn: null, penalty: 0, scores: [0, 0, 0, 0], players: 4 }, "G+2,draw"],
  ])("with %j, every built-in player picks from %s", (changes, moves) => {
    const { view, legal } = createView({ ...TABLE, ...changes });
    expect(legal.join()).toBe(moves);
    for (const strategy of Object.values(strategies)) {
      const params = resolveParams(strategy, view.rules, { iterations: 6, forgetUno: 0 });
      expect(legal).toContain(
        strategy.create({ rules: view.rules, params, rng: createRng(1), note() {} }).choose(view, legal),
      );
    }
  });

  test("has no history, and reads no hand that the rules hide", () => {
    const { view } = createView({ ...TABLE, hands: [TABLE.hand, ["Y9"]] });
    expect([view.history, view.handOf(1), view.mayHold(1, "B3"), view.unseen.length]).toEqual([
      [],
      undefined,
      true,
      105,
    ]);
  });

  test("leaves the colour beneath a W+4 to chance, unless the discards tell it", () => {
    const bluffs = (discards) => {
      const hands = [["B1"], ["R1", "R2"]];
      const table = {
        rules: "classic+openHands",
        hand: ["B1"],
        hands,
        handSizes: [1, 2],
        top: "W+4 green",
        penalty: 4,
      };
      const { view } = createView({ ...table, discards });
      const rng = createRng(1);
      const worlds = Array.from({ length: 200 }, () => view.sample(rng));
      for (const world of worlds) world.play("challenge");
      return worlds.filter((world) => world.view(0).hand.length === 1).length / worlds.length;
    };
    expect([bluffs(["R7"]), bluffs(["Y7"]), bluffs(["W red"]), bluffs([])]).toEqual([
      1,
      0,
      1,
      expect.closeTo(0.25, 0.7),
    ]);
  });

  test.each([
    [{ rules: undefined }, /needs the rules/],
    [{ top: undefined }, /top is missing/],
    [{ topCard: "R5" }, /no option "topCard"/],
    [{ hand: [{ color: "green", value: 2 }, "W"] }, /hand: .*color.*green.* is not a card. Write cards like B7/],
    [{ hand: ["green 2", "W"] }, /hand: "green 2" is not a card/],
    [{ hand: "" }, /handSizes\[0\] is 2, but hand has 0/],
    [{ hand: ["G+1", "W"] }, /hand: the deck of classic has no G\+1/],
    [{ handSizes: [1, 6, 4] }, /handSizes\[0\] is 1, but hand has 2.* handSizes is by seat/],
    [{ seat: 2 }, /handSizes\[2\] is 6, but hand has 2. The player has seat 2/],
    [{ seat: 4 }, /seat: there is no seat 4. Seats count from 0 to 3/],
    [{ seat: "0" }, /there is no seat "0"/],
    [{ handSizes: [2] }, /with the player's own too/],
    [{ handSizes: [2, 0] }, /seat 1 has no cards, so the game is over/],
    [{ handSizes: [2, undefined] }, /handSizes\[1\] must be a whole number/],
    [{ handSizes: [2, 60, 60] }, /the other hands hold 120 cards, but only 105 are unseen/],
    [{ players: 5 }, /players is 5, but handSizes has 4/],
    [{ top: "W" }, /its colour is missing. Write it like "W red"/],
    [{ top: "W", color: "purple" }, /top: "purple" is not a colour/],
    [{ color: "blue" }, /R\+2 puts red in force, but color is blue/],
    [
      { top: "R0", discards: ["B0", "R0"] },
      /2 copies of R0 are in sight, but the deck has 1.*top card among the discards/,
    ],
    [{ direction: "clockwise" }, /Write 1 \(towards higher seats\) or -1/],
    [{ top: "R5", penalty: 2 }, /R5 on top leaves nothing to answer/],
    [{ penalty: 4 }, /penalty cannot be 4 with R\+2 on top.*Set stacking/],
    [{ rules: "classic+stacking", penalty: 1 }, /It counts cards to draw/],
    [{ penalty: 2, drawn: "W" }, /penalty and drawn ask for different moves/],
    [{ penalty: 2, playedBy: 0 }, /answers only another's/],
    [{ drawn: "R5" }, /drawn is R5, which is not in hand/],
    [{ drawn: true }, /drawn: "true" is not a card/],
    [{ drawn: "W", rules: "classic+playDrawn=false" }, /a draw ends the turn. Set playDrawn/],
    [{ phase: "jump" }, /these rules lack jumpIn/],
    [{ phase: "jump", rules: "classic+jumpIn" }, /no card of hand may follow R\+2/],
    [{ phase: "turn" }, /follow from drawn, penalty and top/],
    [{ scores: [10, 0, 0, 0] }, /Set matchTo/],
    [{ rules: "classic+openHands" }, /hands\[1\] is missing. These rules have openHands/],
    [{ rules: "classic+knockOutAt=12", handSizes: [2, 12] }, /seat 1 would be out/],
    [{ rules: "classic+knockOutAt=12+playOn", handSizes: [2, 0, 3] }, /Give places/],
    [{ history: [] }, /history already tells hand/],
  ])("with %j is refused", (changes, message) => {
    expect(() => legalAt(changes)).toThrow(message);
    expect(() => legalAt(changes)).toThrow(InputError);
  });
});

describe("a history", () => {
  const rules = { extends: "classic", handSize: 3, voluntaryDraw: false };
  const deal = (seat, card) => ({ type: "deal", seat, card });
  const play = (seat, card) => ({ type: "play", seat, card });
  const draw = (seat, card) => ({ type: "draw", seat, card });
  // As an app would write it: dealt in rounds, with every card, and without what follows from the rules.
  const OPENING = [
    { type: "first", seat: 0 },
    ...[deal(0, "RS"), deal(1, "B1"), deal(0, "R0"), deal(1, "B2"), deal(0, "G7"), deal(1, "B3")],
    { type: "turn-up", card: "R5", at: "12:00" },
  ];
  const after = (...events) => createView({ rules, players: 2, history: [...OPENING, ...events] });

  test("may leave out what the rules imply, and tells the seat no card that it cannot see", () => {
    const { view, legal } = after(play(0, "RS"), play(0, "R0"), draw(1, "Y9"), { type: "pass", seat: 1 });
    const moves = ["RS", "R0", "draw"];
    const hands = ["RS R0 G7", "B1 B2 B3"];
    const real = startGame({ rules, hands, top: "R5", pile: ["Y9"], moves }).view();
    expect([plain(view.history), legal.join()]).toEqual([plain(real.history), "draw"]);
    expect(["R7", "B1", "Y8"].map((card) => view.mayHold(1, card))).toEqual([true, true, true]);
    expect(view.chanceToPlay(1, "R0")).toBe(0);
  });

  test.each([
    [[play(0, "R0")], /at the end of history: seat 1 is to move, and not seat 0/],
    [[play(0, "R9")], /history\[8\], {"type":"play","seat":0,"card":"R9"}: .*R9 is not in the hand/],
    [[play(0, "R0"), play(1, "B1")], /history\[9\].*B1 does not play on R0/],
    [[play(0, "R0"), play(1, "R0")], /history\[9\].*2 copies of R0 are in sight/],
    [[play(0, "R0"), play(0, "RS")], /history\[9\].*seat 1 is to move here/],
    [[play(0, "R0"), play(1, "W")], /history\[9\].*a wild must name a colour/],
    [[play(0, "R0"), play(1, "R+2")], /at the end of history: .*a "penalty" event for seat 0 is due here/],
    [[play(0, "R0"), play(1, "R+2"), { type: "penalty", seat: 0, count: 2 }], /history\[10\]: .*needs its card/],
    [[play(0, "R0"), { ...draw(1), color: "blue" }], /history\[9\].*its color is blue, but .* must be red/],
    [[draw(0, "B9")], /history\[8\].*holds a playable card may not draw/],
    [
      [play(0, "R0"), draw(1), play(0, "RS"), draw(0, "B9"), play(1, "R3"), draw(0, "B8"), play(1, "R4")],
      /history\[14\].*set voluntaryDraw/,
    ],
    [[play(0, "RS"), play(0, "R0"), play(1, "G0"), play(0, "G7")], /the hand is over: seat 0 has won/],
    [[{ type: "played", seat: 0 }], /history\[8\]: .*Did you mean "play"/],
    [[{ type: "play", player: 0, card: "R0" }], /history\[8\]: this "play" needs its seat/],
    [[{ type: "reshuffle" }, play(0, "R0")], /history\[8\].*the pile has 101 cards here/],
    [[{ type: "hand-end" }], /the hand in play alone/],
    [["R0"], /history\[8\]: "R0" is no event/],
  ])("that goes on with %j is refused", (events, message) => {
    expect(() => after(...events)).toThrow(message);
    expect(() => after(...events)).toThrow(InputError);
  });

  test.each([
    [{ history: OPENING.slice(1) }, /begins with who starts/],
    [{ history: JSON.stringify(OPENING) }, /parse it first/],
    [{ players: undefined }, /players must be a whole number/],
    [{ players: 3 }, /history\[7\].*a "deal" event for seat 2 is due here/],
    [{ rules: "classic" }, /a "deal" event for seat 0 is due here/],
    [{ history: OPENING.with(1, deal(0)) }, /history\[1\]: this "deal" needs its card. Seat 0, whose view this is/],
  ])("with %j is refused", (changes, message) => {
    expect(() => createView({ rules, players: 2, history: OPENING, ...changes })).toThrow(message);
  });
});
