import { chmodSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";
import { findPrograms } from "../../../src/commands/verify/console/programs.js";
import { Screen } from "../../../src/commands/verify/console/screen.js";
import { namedSeats } from "../../../src/commands/verify/console/winner.js";
import { readCsv, scratch } from "../../support/cli.js";
import { cli, expectRefusal } from "../../support/in-process.js";
import { findTool } from "../../support/tools.js";

test.each([
  "Up: G5\n\nJR B2 B5\n\nCG * G7\n\n",
  "Value: Up: G5\nJR: B2 B5 \nCG: * G7 UNO!\n",
  "up card :  g5\r\nTurn: CG\r\nJR\tb2, b5\r\n*CG\tg7 ***UNO***\r\n",
  "Top card: Green 5\nJR: blue2 BLUE5\nCG: * green-7\n",
  "JR picked up B5\nJR: B2 B5\nThe up-card is G5.\nCG's turn:\nJR's hand: B2 B5 (2 cards)\nCG's hand: * G7\n",
])("a table is read from %j, however it is cut up", (text) => {
  const screen = new Screen(2);
  const tables = [...text].flatMap((character) => screen.add(character));
  expect(tables).toMatchObject([{ top: "G5", hands: [["B2", "B5"], ["G7"]], starred: [1] }]);
});

test.each([
  "***GAME OVER***\nCG Wins!",
  "JR, value: The winner is CG",
  "Next: JR\nPlayer CG has won",
  "CG is out of cards.",
])("the winner is read from %j", (text) => expect([...new Set(namedSeats(text))]).toEqual([1]));

test.skipIf(!findTool("python3"))("each program gets a row, in the terminal and in the CSV", async () => {
  const out = scratch();
  const programs = ["", " any-card"].map((fault) => `cmd:python3 -S test/commands/verify/programs/uno.py${fault}`);
  const { code, stdout } = await cli(["verify", "--console", ...programs, "--games", "3", "--out", out]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/uno\.py +none .*\n.*any-card +It allows a card that does not match/);
  expect(readCsv(out, "programs.csv").map(({ passed }) => passed)).toEqual(["true", "false"]);
});

test("every submission in a folder gets a row, and one that cannot be run does not pass", async () => {
  const files = ["ann", "ann.cpp", "bob/uno.cpp", "cy.py", ".DS_Store"].map((name) => [`all/${name}`, "#!/bin/sh\n"]);
  const cwd = scratch(Object.fromEntries(files));
  chmodSync(join(cwd, "all/ann"), 0o755);
  symlinkSync("absent", join(cwd, "all/dee"));
  const { code, stdout } = await cli("verify --console all --out marks", { cwd });
  expect(code).toBe(1);
  expect(stdout).toMatch(/is a folder[\s\S]*is not executable[\s\S]*leads nowhere/);
  expect(
    readCsv(cwd, "marks/programs.csv").map(({ program, passed, findings }) => [program, passed, findings]),
  ).toEqual([
    ["all/ann", "false", "It shows no table that can be read."],
    ...["bob", "cy.py", "dee"].map((name) => [`all/${name}`, "false", "It cannot be started."]),
  ]);
});

test("a student's folder gives its one program, which runs there, or else the command of --start does", async () => {
  const script = "#!/bin/sh\ncat hello.txt\n";
  const cwd = scratch({
    "all/ann/bin/uno": script,
    "all/ann/hello.txt": "Hello",
    "all/bob/a": script,
    "all/bob/b": script,
  });
  for (const path of ["ann/bin/uno", "ann/hello.txt", "bob/a", "bob/b"]) chmodSync(join(cwd, "all", path), 0o755);
  expect((await cli("verify --console all", { cwd })).stdout).toMatch(
    /prints "Hello" and exits[\s\S]*several programs: a, b/,
  );
  expect((await cli(["verify", "--console", "all", "--start", "ls"], { cwd })).stdout).toMatch(
    /"bin hello.txt"[\s\S]*"a b"/,
  );
});

test("on Windows a program is known by its ending, and quoted for cmd.exe", () => {
  const folder = scratch({ "%OS% & co.bat": "", "ann.EXE": "", "ann.cpp": "", "bob.cpp": "" });
  chmodSync(join(folder, "bob.cpp"), 0o755);
  expect(findPrograms([folder], {}, "win32").map(({ name, command }) => [basename(name), command])).toEqual([
    ["%OS% & co.bat", `"${folder}/"^%"OS"^%" & co.bat"`],
    ["ann.EXE", `"${folder}/ann.EXE"`],
    ["bob.cpp", ""],
  ]);
});

test.each([
  ["verify --console ./absent", /there is no program/],
  ["verify --console package.json", /is not executable/],
  ["verify games.jsonl --build make", /--build would do nothing/],
  ["verify --console cmd:true --build make", /are for files and folders/],
  ["verify --console cmd:true --rules classic", /by the simple rules/],
])("%s is refused", (line, message) => expectRefusal(line, message));

test("a program that an interrupted check did not reach does not pass", async () => {
  const [out, control] = [scratch(), new AbortController()];
  const onNote = () => control.abort();
  await verify({ console: "cmd:cat", out, signal: control.signal, onNote });
  expect(readCsv(out, "programs.csv")).toMatchObject([{ games: "0", passed: "false" }]);
});
