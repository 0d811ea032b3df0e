import { expect, test } from "vitest";
import * as api from "../src/index.js";

// One name a line, in alphabetical order.
const EXPORTS = `
COLORS
InputError
UnoCard
UnoHand
addToLadder
analyze
check
checkBaseline
compare
createEnv
createPlayer
createRng
createView
defineStrategy
find
openModel
removeFromLadder
replay
report
run
runScenarios
saveBaseline
showLadder
startGame
sweep
tournament
train
tune
verify
`;

test("the exports are these and no others, since each one is a promise", () => {
  expect(Object.keys(api).sort()).toEqual(EXPORTS.trim().split("\n"));
});
