import { spawn } from "node:child_process";
import { once } from "node:events";
import { until } from "./cli.js";
import { findTool } from "./tools.js";

export const REDIS = findTool("redis-server", "valkey-server");

/** A server that keeps nothing on disk, so that a restart loses everything. It gives the function that kills it. */
export async function startRedis(port, password, more = []) {
  const server = spawn(REDIS, [
    "--port",
    String(port),
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--requirepass",
    password,
    ...more,
  ]);
  let log = "";
  server.stdout.on("data", (text) => (log += text));
  await until(() => /ready to accept/i.test(log));
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill("SIGKILL");
    await exited;
  };
  return Object.assign(stop, { server });
}
