import { request } from "node:http";
import { expect, test } from "vitest";
import { expectRefusal, until } from "../../support/cli.js";
import { serve } from "./serving.js";

const JSON_TYPE = { "content-type": "application/json" };
const DEAL = "hands: [R1 R2 B3, Y6 Y7]\ntop: R5\npile: [G6, G7]";

const ask = (url, { path = "/message", method = "POST", headers = JSON_TYPE, body = '{"type":"look"}' } = {}) =>
  new Promise((resolve, reject) => {
    const sent = request(url, { path, method, headers }, async (response) =>
      resolve({ status: response.statusCode, text: (await response.toArray()).join("") }),
    );
    sent.on("error", reject).end(method === "POST" ? body : undefined);
  });
const say = async (url, message) => JSON.parse((await ask(url, { body: JSON.stringify(message) })).text);

test("it listens on loopback, and refuses other sites and bad messages", async () => {
  const { url, seen } = await serve("--port 0");
  await until(() => /^Seed: \S+\n$/.test(seen.stderr));
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const [options, status] of [
    [{}, 200],
    [{ headers: { ...JSON_TYPE, origin: "http://other.example" } }, 403],
    [{ headers: { ...JSON_TYPE, host: "other.example" } }, 403],
    [{ headers: { ...JSON_TYPE, "sec-fetch-site": "cross-site" } }, 403],
    [{ headers: { "content-type": "text/plain" } }, 415],
    [{ body: "{" }, 400],
    [{ body: '{"type":"move","at":{"game":"","moves":0},"move":7}' }, 400],
    [{ body: '{"type":"start","opponent":9}' }, 400],
    [{ body: `"${"x".repeat(5000)}"` }, 413],
    [{ method: "GET", path: "/../../../package.json" }, 404],
    [{ method: "GET", path: "/record" }, 409],
  ]) {
    expect((await ask(url, options)).status, JSON.stringify(options).slice(0, 80)).toBe(status);
  }
});

test("it never sends a hidden card, and a message sent twice plays one card", async () => {
  const { url } = await serve("--port 0 --opponent first", DEAL);
  const replies = [await say(url, { type: "start", opponent: 0 })];
  const { at } = replies[0].scene;
  replies.push(await say(url, { type: "hint", at }));
  replies.push(...(await Promise.all(["R1", "R2"].map((move) => say(url, { type: "move", at, move })))));
  replies.push(await say(url, { type: "wait", at: replies.at(-1).scene.at }));
  expect(replies.at(-1).scene.hands).toMatchObject({ you: { length: 2 }, computer: [null, null, null] });
  expect(JSON.stringify(replies)).not.toMatch(/[YG][67]|Rosita|Grover/);
  expect(replies[1].hint.text).toMatch(/^Hint: play .* about \d+%/);
});

test("a busy port gets a clear message, or the next port", async () => {
  const { url } = await serve("--opponent first");
  await expectRefusal(`play --web --port ${new URL(url).port}`, /another program is using it/);
  expect(Number(new URL((await serve("--opponent first")).url).port)).toBeGreaterThan(Number(new URL(url).port));
});
