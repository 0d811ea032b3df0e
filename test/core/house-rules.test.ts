import { expect, test } from "vitest";
import { namedRules, parseCard, parseMove, Referee, Refused, refusalsUnder } from "../../src/core/index.js";
import { startGame } from "../../src/core.js";

test.each([
  ["classic+playOn+matchTo=500", "matchTo plays for points, and playOn for places"],
  ["classic+playAnyAfterDraw+mustPlayDrawn", "allows only the drawn card"],
  ["classic+drawAgain+drawToMatch", "draws on by itself"],
  ["classic+knockOutAt=9", "may hold 9 cards before the first turn"],
  ["sesame+knockOutAt=35", "no hand can grow past 34"],
  ["sesame+jumpIn", "no coloured card twice"],
  ["sesame+reverseSkips=false", "no reverses"],
  ["simple+drawAgain", "without playDrawn=true"],
  ["classic+numberFinish+wildFinish=false", "without numberFinish=false"],
  ["classic+wildFour=free+challengeShowsHand", "without wildFour=challenge"],
  ["classic+wildFour=last-resort+bluffBy=match", "without wildFour=challenge or honest"],
])("%s is refused", (name, reason) => {
  expect(() => namedRules(name)).toThrow(reason);
});

test("a position cannot have a hand that would be knocked out", () => {
  const hands = ["B1", "G1 G2 G3 G4"];
  expect(() => startGame({ rules: "classic+handSize=1+knockOutAt=4", hands, top: "R5" })).toThrow(
    "seat 1 would be out",
  );
});

test.each([
  ["wildOnWild=false", "W B1|W G1", "W red,W blue", Refused.wildOnWild, "may not be played on a wild"],
  ["wildFinish=false", "W|G1", "W red", Refused.wildLast, "cannot be the last card"],
  ["wildFour=last-resort", "W+4 G5|G1", "W+4 red", Refused.dishonest, "only when no other card can"],
  ["playAnyAfterDraw", "R1 B1|G1", "draw,B1", Refused.noMatch, "B1 does not play on R5"],
  ["drawAgain+voluntaryDraw=false", "B1|G1", "draw,draw", Refused.chosenDraw, "may not draw"],
  ["jumpIn", "R1 B1|R1 R2", "R1,R2", Refused.noJump, "jump in with R1 or pass"],
  ["playSeveral", "R1 B1 R2|G1", "R1,draw", Refused.noMore, "only another 1 may follow"],
])("under %s with %s, the last of %s is refused", (setting, held, moves, kind, reason) => {
  const referee = new Referee(namedRules(`classic+${setting}`), 2);
  const cards = (text) => text.split(" ").map((card) => parseCard(card));
  const hands = held.split("|").map(cards);
  referee.lay({ hands, top: parseCard("R5"), discards: [], pile: cards("R9 Y9"), turn: 0, direction: 1 });
  const made = moves.split(",").map((text) => parseMove(text));
  const refused = made.pop();
  for (const move of made) referee.play(move);
  expect(referee.whyRefused(refused)).toContain(reason);
  expect(referee.refusalKind(refused)).toBe(kind);
  expect(refusalsUnder(referee.rules)).toContain(kind);
});

test("those who go out take the highest places, and those who are knocked out the lowest", () => {
  const hands = ["B1 B2 B3", "R1", "G2 G3 G4", "R2", "Y3 Y4"];
  const game = startGame({ rules: "classic+playOn+handSize=1+knockOutAt=4", hands, top: "R5", pile: "Y8 Y9" });
  for (const move of ["draw", "R1", "draw"]) game.play(move);
  expect([game.places, game.winner]).toEqual([[5, 1, 4, undefined, undefined], undefined]);
  const view = game.view(4);
  expect([view.opponents, view.next, view.seatBefore(3), view.seatAfter(0)]).toEqual([[3], 3, 4, 3]);
  game.play("R2");
  expect([game.places, game.winner]).toEqual([[5, 1, 4, 2, 3], 1]);
});

test("losers who are still at the table share second place", () => {
  const hands = ["B1 B2 B3", "R1", "G2", "G3"];
  const moves = ["draw", "R1"];
  const game = startGame({ rules: "classic+handSize=1+knockOutAt=4", hands, top: "R5", pile: "Y8", moves });
  expect(game.places).toEqual([4, 1, 2, 2]);
});

test("a game ends although a player draws again whenever that is allowed", () => {
  const game = startGame({ rules: "classic+drawAgain+unlimitedDeck+maxTurns=6", seed: 1 });
  expect(
    game.playOut({ choose: (_, legal) => legal.find(({ kind }) => kind === "draw") ?? legal.at(-1) }),
  ).toBeUndefined();
  expect(game.view().handSizes).toEqual([202, 202]);
});
