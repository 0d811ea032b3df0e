import { afterEach } from "vitest";
import { scratch, start, until } from "../../support/cli.js";

const running = [];
afterEach(() => {
  for (const child of running.splice(0)) child.kill();
});

/** Starts `play --web` on a free port, from this deal if there is one. */
export async function serve(flags, deal) {
  const cwd = scratch(deal ? { "deal.yaml": deal } : {});
  const { child, seen } = start(`play --web ${flags}${deal ? " --deal deal.yaml --seed 1" : ""}`, { cwd });
  running.push(child);
  await until(() => seen.stdout.includes("http://") || seen.stderr.includes("error"));
  return { cwd, seen, url: /http:\S+/.exec(seen.stdout)?.[0] ?? seen.stderr };
}
