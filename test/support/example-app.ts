import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { launchBrowser, watchedPage } from "./browser.js";
import { shell } from "./checkout.js";
import { ROOT, readText } from "./cli.js";

/** Runs in the page: takes the first choice that is open, until somebody has won. */
async function playToTheEnd() {
  const status = document.getElementById("status");
  while (!/win/.test(status.textContent)) {
    const offered = ["#choices .red", "#hand :enabled", "#choices button"].map((part) => document.querySelector(part));
    offered.find(Boolean)?.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return status.textContent;
}

async function expectPlays(browser, folder) {
  const { page, seen } = await watchedPage(browser);
  // The browser is handed the files, and asks no server.
  await page.route("**/*", (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
  await page.addInitScript(() => {
    const { setTimeout: later } = window;
    window.setTimeout = (work) => later(work);
  });
  await page.goto("http://app.test/index.html");
  const failed = new Promise((resolve) => page.on("pageerror", resolve));
  for (const level of ["easy", "medium", "hard"]) {
    await page.selectOption("#level", level);
    await page.click("#new");
    expect(await Promise.race([page.evaluate(playToTheEnd), failed])).toMatch(/^(You win|Bot \d wins)\.$/);
  }
  expect(seen.errors).toEqual([]);
}

/** In a project where the package is installed: checks the example's types, builds it twice, and plays both builds. */
export async function expectExampleAppWorks(project) {
  const app = join(project, "app");
  const tool = (line) => shell(app, `"${ROOT}/node_modules/.bin/"${line}`);
  cpSync(join(project, "node_modules/uno-arena/docs/examples/app"), app, { recursive: true });
  const typeCheck = "tsc --noEmit --strict --module preserve main.ts shipped.ts";
  expect(tool(`${typeCheck} || true`)).toBe("");
  expect(tool(`${typeCheck} --listFiles`)).not.toContain("@types/node");
  tool("vite build");
  tool("esbuild main.ts --bundle --outdir=out");
  writeFileSync(join(app, "out/index.html"), readText(app, "index.html").replace("main.ts", "main.js"));
  const browser = await launchBrowser();
  try {
    for (const folder of ["dist", "out"]) await expectPlays(browser, join(app, folder));
  } finally {
    await browser.close();
  }
}
