import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { serveRequests } from "../../../src/commands/env/wire.js";
import { createEnv } from "../../../src/index.js";
import { BIN, ROOT, readText } from "../../support/cli.js";
import { cliJson } from "../../support/in-process.js";

function request(letter, body) {
  const bytes = Buffer.from(body);
  return Buffer.concat([Buffer.from(letter), Buffer.from(Uint32Array.of(bytes.length).buffer), bytes]);
}

const step = (...actions) => request("S", Int32Array.from(actions).buffer);

function repliesIn(bytes) {
  if (bytes.length === 0) return [];
  const end = 5 + bytes.readUInt32LE(1);
  return [[bytes.toString("latin1", 0, 1), bytes.subarray(5, end)], ...repliesIn(bytes.subarray(end))];
}

test("env sends what createEnv gives, goes on after an illegal action, and stops at bytes that are no request", () => {
  const env = createEnv({ rules: "sesame", envs: 2, opponents: ["first", "random"] });
  const { masks } = env.reset({ seed: "Zoë" });
  const actions = [masks.indexOf(1), masks.indexOf(1, env.actions.length) - env.actions.length];
  const { games, observations, ...rest } = env.step(actions);
  const columns = ["masks", "seats", "rewards", "dones", "truncated", "winners"].map((name) => rest[name]);

  const input = Buffer.concat([request("R", "Zoë"), step(actions[0], -1), step(...actions), Buffer.from("help\n")]);
  const flags = "env --rules sesame --envs 2 --opponents first random".split(" ");
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...flags], { input });
  const replies = repliesIn(stdout);
  expect(replies.map(([letter]) => letter).join("")).toBe("DFEFE");
  expect(JSON.parse(replies[0][1])).toMatchObject({ format: 1, envs: 2, actions: env.actions });
  expect(String(replies[2][1])).toContain("-1 is not an action, in game 1");
  expect(replies[3][1]).toEqual(
    Buffer.concat(
      [games.buffer, observations, ...columns].map((part) =>
        Buffer.from(part instanceof ArrayBuffer ? part : [...part]),
      ),
    ),
  );
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/^error: a request starts with R, S.*\n$/)]);
});

test("requests are read however the pipe cuts them, and one that is too long is refused before its body", async () => {
  const requests = [];
  const games = { frame: { bytes: Buffer.alloc(0) }, perform: (request) => requests.push(request) };
  const serve = (pieces) => serveRequests({}, games, pieces, { write() {} });
  const bytes = Buffer.concat([request("R", ""), step(7, 300), request("N", ""), request("Q", ""), step(1)]);
  await serve([...bytes].map((byte) => Buffer.of(byte)));
  expect(requests).toEqual([{ type: "reset" }, { type: "step", actions: Int32Array.of(7, 300) }, { type: "deal" }]);
  await expect(serve([Buffer.from("S\xff\xff\xff\x7f", "latin1")])).rejects.toThrow("over the limit");
  await expect(serve([step(1).subarray(0, 7)])).rejects.toThrow("in the middle of a request");
});

test("--json describes the environment, and the docs have its fields in order", async () => {
  const rules = "simple+jumpIn+playSeveral+playOn";
  const { format, ...description } = await cliJson(`env --rules ${rules} --players 3 --seed 1`);
  expect(createEnv({ rules, players: 3, seed: 1 })).toMatchObject(description);
  const [, section] = readText(ROOT, "docs/environment.md").split(/^## (?:The observation|From another)/m);
  const documented = [...section.matchAll(/^\| `(\w+)` \|/gm)].map(([, name]) => name);
  expect([format, description.observationFields.map(({ name }) => name)]).toEqual([1, documented]);
});
