import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bot, GOOD, RARELY } from "../support/bots.js";
import { CHROMIUM, launchBrowser, overflowOf, PHONE, watchedPage } from "../support/browser.js";
import { cli, filesIn, ROOT, readCsv, readJson, readText, scratch } from "../support/cli.js";
import { flawsOfLayout } from "./layout.js";

const SCRIPT = '<script>alert("x")</script>';
const named = (name, body = GOOD) => bot(body, "", `name: ${JSON.stringify(name)},`);
const BOTS = {
  "a.js": named(SCRIPT, `if (${RARELY}) throw new Error("<img src=x>"); ${GOOD}`),
  "b.js": named("=1+1"),
  "c.js": named('a,"b"\n\x1b[31m'),
};

/** The example's page ends with advice from an analysis, which has its own commands. */
const GUIDE = /<section>\n<h2>A strategy guide[\s\S]*?<\/section>\n/;

test("the example in reports/ is what its own command gives", async () => {
  const cwd = scratch();
  const [{ command }] = readJson(ROOT, "reports/example/tournament.json");
  await cli(`${command.replace("uno-arena ", "")} --no-games-csv --out out`, { cwd });
  const [committed, fresh] = [filesIn(join(ROOT, "reports/example")), filesIn(join(cwd, "out"))];
  expect(GUIDE.exec(committed["report.html"])[0]).toContain("All of them together");
  committed["report.html"] = committed["report.html"].replace(GUIDE, "");
  expect(fresh, "run npm run example if the change is meant").toMatchObject(committed);
  expect(fresh["report.html"]).toContain(readText(ROOT, "docs/chart.svg").trim());
});

test("report writes the same page again from the stored results", async () => {
  const cwd = scratch();
  cpSync(join(ROOT, "reports/example"), cwd, { recursive: true });
  rmSync(join(cwd, "report.html"));
  await cli("report .", { cwd });
  expect(readText(cwd, "report.html")).toBe(readText(ROOT, "reports/example/report.html").replace(GUIDE, ""));
});

test("users' names stay text in the CSVs and the terminal", async () => {
  const cwd = scratch(BOTS);
  const { stdout } = await cli("run a.js b.js c.js --games 30 --seed 1 --out out", { cwd });
  const names = [SCRIPT, "'=1+1", 'a,"b" \\u001b[31m'];
  const [game] = readCsv(cwd, "out/games.csv");
  expect(readCsv(cwd, "out/summary.csv").map(({ strategy }) => strategy)).toEqual(names);
  expect([game.seat_0, game.seat_1, game.seat_2]).toEqual(names);
  expect(stdout).not.toContain("\x1b");
});

test("a command that draws no chart loads no chart library", async () => {
  const hook =
    'export const resolve = (name, context, next) => { if (/^(vega|zod|yaml|bullmq|jiti)/.test(name)) throw new Error("loaded " + name); return next(name, context); };';
  const cwd = scratch({
    "hook.mjs": hook,
    "register.mjs": 'import { register } from "node:module"; register("./hook.mjs", import.meta.url);',
  });
  const options = { cwd, env: { NODE_OPTIONS: "--import ./register.mjs" } };
  for (const line of [
    "--help",
    "run first random --games 10",
    "tournament first random --games 10",
    "compare first first",
  ]) {
    expect((await cli(line, options)).stderr).not.toContain("loaded");
  }
  expect((await cli("run first random --games 10 --out out", options)).stderr).toContain("loaded");
});

const LONG_NAMES = ["heuristic:forgetUno=0.25,bluff=-10", "heuristic:forgetUno=0.25,bluff=-8"];

const A4 = { width: 718, height: 1047 };

describe.skipIf(!CHROMIUM)("in a browser", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  test.each([
    [
      "run a.js b.js --rules simple,sesame --set maxTurns=60 --games 400",
      /Win rates under sesame[\s\S]*How long games last[\s\S]*edge of each seat/,
    ],
    ["tournament a.js b.js c.js random --games 200", /Ratings under simple[\s\S]*Ratings under sesame/],
    [`tournament a.js ${LONG_NAMES.join(" ")} --rules sesame --games 100`, /bluff=-10[\s\S]*bluff=-8/],
    [`sweep ${LONG_NAMES[0]},-9 a.js --rules simple,sesame --set openHands=false,true --games 100`, /openHands=true/],
    ["compare a.js b.js", /game by game[\s\S]*below 5 Elo/],
    ["sweep a.js b.js --set handSize=3,5,7 --rules simple,sesame --games 200", /Length of a game[\s\S]*rules=sesame/],
    ["tune heuristic --against a.js --only draw,answered --games 100 --generations 3", /best guess[\s\S]*answered/],
  ])(
    "the page of %s opens offline, on a phone, with its faults in sight and its names as text",
    async (line, charts) => {
      const cwd = scratch(BOTS);
      await cli(`${line} --seed 1 --out out`, { cwd });
      const { page, seen } = await watchedPage(browser, PHONE);
      const url = pathToFileURL(join(cwd, "out/report.html")).href;
      await page.goto(url);
      expect(seen).toEqual({ errors: [], requests: [url] });
      expect([await page.locator("script, img").count(), await overflowOf(page)]).toEqual([0, 0]);
      expect(await page.evaluate(flawsOfLayout)).toEqual([]);
      expect((await page.locator("figure").allTextContents()).join("\n")).toMatch(charts);
      expect(await page.innerText("h1 + .findings")).toMatch(/\d/);
      expect(await page.innerText(".warnings")).toContain(`${SCRIPT} lost`);
      expect(await page.innerText("pre")).toMatch(new RegExp(`^uno-arena ${line.split(" ")[0]} .*--seed 1$`));
      await page.close();
    },
  );

  test("a tournament of 25 with long names can be read on a phone, on a desktop and on paper", async () => {
    const cwd = scratch();
    const names = Array.from({ length: 25 }, (_, bot) => `heuristic:forgetUno=0.${bot + 11},bluff=-${bot % 10}`);
    await cli(`tournament ${names.join(" ")} --rules sesame --games 2 --seed 1 --out out`, { cwd });
    const { page } = await watchedPage(browser, PHONE);
    await page.goto(pathToFileURL(join(cwd, "out/report.html")).href);
    const meetings = page.locator("section", { hasText: "Head to head" });
    expect(await page.evaluate(flawsOfLayout)).toEqual([]);
    expect((await meetings.boundingBox()).height).toBeLessThan(1.5 * PHONE.viewport.height);

    // The last cell is scrolled to, and the headers of its row and column are still in sight.
    const scrolled = meetings.locator(".scroll");
    await scrolled.evaluate((box) => box.scrollTo(box.scrollWidth, box.scrollHeight));
    const [frame, row, column] = await Promise.all(
      [scrolled, meetings.locator("tbody th").last(), meetings.locator("thead th").last()].map((one) =>
        one.boundingBox(),
      ),
    );
    expect([row.x - frame.x, column.y - frame.y]).toEqual([expect.closeTo(0, 0), expect.closeTo(0, 0)]);

    await page.setViewportSize({ width: 1100, height: 800 });
    expect(await page.evaluate(flawsOfLayout)).toEqual([]);

    await page.emulateMedia({ media: "print" });
    await page.setViewportSize(A4);
    const boxes = (selector) => page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    expect(await page.evaluate(flawsOfLayout)).toEqual([]);
    expect(Math.max(...(await boxes("figure")).map(({ height }) => height))).toBeLessThan(A4.height);
    expect(Math.max(...(await boxes("td")).map(({ right }) => right))).toBeLessThanOrEqual(A4.width);
    await page.close();
  });
});
