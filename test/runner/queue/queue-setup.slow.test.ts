// Servers that are set up in ways that cannot work, or that need care. None may leave a command waiting in silence.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { cli, expectRefusal, readText, scratch, start, until } from "../../support/cli.js";
import { freePort } from "../../support/ports.mjs";
import { REDIS, startRedis } from "../../support/redis.js";
import { findTool } from "../../support/tools.js";

const RUN = "run first random --games 100 --seed 1";
const WORKER = "worker --workers 1";

async function serve(settings = "", password = "secret") {
  const port = await freePort();
  const stop = await startRedis(port, password, ["--dir", scratch(), ...(settings.match(/\S+/g) ?? [])]);
  onTestFinished(stop);
  return { port, server: stop.server, url: `redis://:${encodeURIComponent(password)}@127.0.0.1:${port}` };
}

function launch(line, url, options = {}) {
  const running = start(`${line} --queue ${url}`, options);
  onTestFinished(() => void running.child.kill("SIGKILL"));
  return { ...running, says: (text) => until(() => running.seen.stderr.includes(text)) };
}

async function restrict(url, rule) {
  const admin = new Redis(url);
  await admin.call("ACL", "SETUSER", "default", ...rule.split(" "));
  admin.disconnect();
}

describe.skipIf(!REDIS)("with a real Redis", () => {
  test("a worker on another database is not counted, and the run says so", async () => {
    const { url } = await serve();
    await launch(WORKER, `${url}/1`).says("Waiting for chunks");
    const running = launch(RUN, url);
    await running.says("though some are on another of its databases");
    running.child.kill("SIGTERM");
    expect((await cli(`${RUN} --queue ${url}/1`)).code).toBe(0);
  });

  test.each([
    ["-info", [RUN, WORKER]],
    ["-client|list", [RUN]],
    ["-client|setname", [WORKER]],
    ["-@scripting", [RUN, WORKER]],
    ["-bzpopmin -blpop", [RUN, WORKER]],
    ["resetkeys ~other:*", [RUN, WORKER]],
  ])("a user with %s is refused", async (rule, lines) => {
    const { url } = await serve();
    await restrict(url, rule);
    for (const line of lines) await expectRefusal(`${line} --queue ${url}`, /error: .*NOPERM.*Allow this user/);
  });

  test.each([
    ["--rename-command CLIENT hidden", "", /has not been renamed/],
    ["--cluster-enabled yes --cluster-port PORT", "", /not a cluster/],
    ["--databases 2", "/5", /database's number/],
  ])("a server with %s is refused", async (settings, database, message) => {
    const { url } = await serve(settings.replace("PORT", await freePort()));
    for (const line of [RUN, WORKER]) await expectRefusal(`${line} --queue ${url}${database}`, message);
  });

  test("a worker that may no longer answer stops, and says why", async () => {
    const { url } = await serve();
    const worker = launch(WORKER, url);
    await worker.says("Waiting for chunks");
    await restrict(url, "-multi");
    launch(RUN, url);
    expect(await worker.done).toMatchObject({ code: 2, stderr: expect.stringContaining("cannot use the Redis") });
  });

  test.each(["SIGSTOP", "SIGKILL"])("after the server gets %s, both ends say so and heed SIGTERM", async (signal) => {
    const { url, server } = await serve();
    const ends = [launch(WORKER, `${url}/1`), launch(RUN, url)];
    await Promise.all([ends[0].says("Waiting for chunks"), ends[1].says("no worker")]);
    server.kill(signal);
    for (const { says, child, done } of ends) {
      await says("lost the Redis");
      child.kill("SIGTERM");
      expect((await done).code).toBe(130);
    }
  });

  test("a % in a password must be encoded, and then works", async () => {
    const { url } = await serve("", "100%sure");
    await expectRefusal(`${RUN} --queue ${url.replace("%25", "%")}`, /^(?!.*sure).*%25 for %/s);
    await launch(WORKER, url).says("Waiting for chunks");
  });

  test.skipIf(!findTool("openssl"))("REDISS:// in capitals is encrypted, and sends the server's name", async () => {
    const cwd = scratch();
    const request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost";
    execFileSync("openssl", request.split(" "), { cwd, stdio: "ignore" });
    const { port } = await serve();
    const names = new Set();
    const front = createServer({ key: readText(cwd, "key.pem"), cert: readText(cwd, "cert.pem") }, (socket) => {
      names.add(socket.servername);
      pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
    });
    await once(front.listen(0, "localhost"), "listening");
    onTestFinished(() => void front.close());
    const url = `REDISS://:secret@localhost:${front.address().port}`;
    const env = { NODE_EXTRA_CA_CERTS: join(cwd, "cert.pem") };
    launch(WORKER, url, { env });
    expect((await launch(RUN, url, { env }).done).code).toBe(0);
    expect([...names]).toEqual(["localhost"]);
  });
});
