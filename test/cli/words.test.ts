import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, readCsv, scratch } from "../support/cli.js";
import { cli, expectRefusal } from "../support/in-process.js";

/** Gives a line to a real shell, as a user who pastes it does. */
function paste(line, cwd = scratch()) {
  const bin = scratch();
  symlinkSync(BIN, join(bin, "uno-arena"));
  return spawnSync("sh", ["-c", line], { cwd, encoding: "utf8", env: { PATH: bin + delimiter + process.env.PATH } });
}

test.each(["--json=yes", "--json=false", "--no-duplicate=off"])("%s is refused, and not read as either", (flag) =>
  expectRefusal(`run first random ${flag}`, /takes no value. Write --[\w-]+ alone/),
);

test("the words after -- are arguments", async () => {
  const { stdout } = await cli("-- run first --games 3 --json -- random heuristic");
  expect(JSON.parse(stdout).players.map(({ strategy }) => strategy)).toEqual(["first", "random", "heuristic"]);
  await expectRefusal("run first -- --json", /unknown strategy "--json"/);
  await expectRefusal("tune --against first -- easy medium", /unknown argument: medium/);
});

test("the command that is printed works when it is pasted, whatever the seed holds", async () => {
  const { stdout } = await cli(["run", "a b=first", "random", "--games", "20", '--seed=-"it\'s"\t\u202e\n$1\r']);
  expect(paste(stdout.split("To repeat: ")[1])).toMatchObject({ status: 0, stdout });
});

test("a fault's replay command works, whatever the folder is called", async () => {
  const cwd = scratch({ "rude.js": 'export default { create: () => ({ choose: () => "pass" }) };' });
  const out = "-x\n1,y";
  await cli(["run", "rude.js", "first", "--games", "2", "--workers", "1", `--out=${out}`, "--bom"], { cwd });
  const { replay } = readCsv(cwd, out, "faults.csv")[1];
  expect(paste(replay, cwd)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("agrees with the game's row"),
  });
});

test.skipIf(!existsSync("/dev/full"))("output that cannot be written exits with 2, and not as a verdict", () => {
  expect(paste("uno-arena compare first first --games 2 --seed 1 > /dev/full")).toMatchObject({
    status: 2,
    stderr: "error: cannot write the output: the disk is full. Send it somewhere else.\n",
  });
});

test("--help groups the commands by use", async () => {
  expect((await cli("--help")).stdout).toMatch(
    /Tuning a player:[\s\S]*tune [\s\S]*Testing rules:[\s\S]*scenario [\s\S]*Statistics:[\s\S]*sweep /,
  );
});
