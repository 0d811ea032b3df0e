// npm run mutants: breaks one rule at a time in a copy of the project, and says whether the rule tests notice.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const MUTANTS = [
  ["a reverse does not skip with two players", "effects", "if (state.players === 2) forfeitTurn(state, victim);", ""],
  ["a lost challenge costs five", "effects", "FAILED_CHALLENGE_EXTRA = 2", "FAILED_CHALLENGE_EXTRA = 1"],
  ["stacked cards do not add up", "effects", "state.owed += PENALTY_OF", "state.owed = PENALTY_OF"],
  ["a last draw card is not drawn", "effects", "drawPenalty(state, victim, state.owed + PENALTY_OF[state.top]);", ""],
  [
    "a 0 passes hands the wrong way",
    "effects",
    "passHandsOn(state.hands, state.direction)",
    "passHandsOn(state.hands, -state.direction)",
  ],
  ["a missed call is free", "apply", "if (!move.callsUno) drawPenalty", "if (false) drawPenalty"],
  [
    "a drawn card's play is a second turn",
    "apply",
    "if (state.phase !== Phase.drawn) state.turns++;",
    "state.turns++;",
  ],
  ["any card may follow a draw", "apply", "    allowOnly(state, card);", ""],
  ["a stacked W+4 may be challenged", "apply", "isStacked || state.rules", "state.rules"],
  ["a +2 goes on a green 2", "rulebook", 'top.color === "red" || top.color === "blue"', 'top.color !== "yellow"'],
  ["a +1 turned later stays on top", "setup", "&& isFirst &&", "&&"],
  ["a tie for the highest card goes to the later seat", "setup", "RANK_OF[card] > highest", "RANK_OF[card] >= highest"],
  [
    "a reshuffle loses a card",
    "pile",
    "this.fill(this.discards, this.discardCount)",
    "this.fill(this.discards, Math.max(1, this.discardCount - 1))",
  ],
  ["a special card may finish under numberFinish", "legal", "hand.size === 1;", "hand.size === 0;"],
  [
    "a game goes one turn past its limit",
    "flow",
    "state.turns >= state.rules.maxTurns",
    "state.turns > state.rules.maxTurns",
  ],
];

const copy = mkdtempSync(join(tmpdir(), "uno-arena-mutants-"));
for (const name of ["src", "strategies", "test", "package.json", "tsconfig.json", "vitest.config.ts"])
  cpSync(name, join(copy, name), { recursive: true });
symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
const passes = (tests) => spawnSync("npx", ["vitest", "run", "--bail=1", tests], { cwd: copy }).status === 0;
const allPass = () => passes("test/scenarios") && passes("test/core/invariants");

try {
  if (!allPass()) throw new Error("the tests fail before anything is broken");
  for (const [name, module, right, wrong] of MUTANTS) {
    const path = join(copy, `src/core/game/${module}.ts`);
    const source = readFileSync(path, "utf8");
    if (!source.includes(right)) throw new Error(`${module}.ts no longer has: ${right}`);
    writeFileSync(path, source.replace(right, wrong));
    const isMissed = allPass();
    writeFileSync(path, source);
    console.log(`${isMissed ? "MISSED" : "caught"}: ${name}`);
    if (isMissed) process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true });
}
