// What every command must have in common. A new command is covered as soon as it is listed.
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../../dist/src/commands/index.js";
import { cli, expectRefusal } from "../support/in-process.js";

/** They serve a person or a queue, and have no result. */
const WITHOUT_RESULT = ["play", "worker"];

describe.each(Object.keys(COMMANDS))("%s", (name) => {
  test("has help with examples that use its own flags", async () => {
    const { code, stdout } = await cli(`${name} --help`);
    const [flags, examples] = stdout.split("\nExamples:\n");
    expect([code, examples]).toEqual([0, expect.stringContaining(`\n  uno-arena ${name}`)]);
    for (const flag of examples.match(/--[\w-]+/g) ?? []) expect(flags).toContain(flag);
    expect(flags.includes("--json")).toBe(!WITHOUT_RESULT.includes(name));
  });

  test("is listed under its own name", async () => expect((await COMMANDS[name]()).name).toBe(name));

  test("refuses a flag that it does not have", () => expectRefusal(`${name} --hlep`, /Did you mean --help\?/));
});

test("the help gives the defaults, and the command's own flags first", async () => {
  expect((await cli("tune --help")).stdout).toMatch(/--against .*\(default: heuristic first random\)[\s\S]*--out /);
});
