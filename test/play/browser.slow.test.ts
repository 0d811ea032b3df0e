import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM, launchBrowser, overflowOf, PHONE, watchedPage } from "../support/browser.js";
import { cli } from "../support/cli.js";
import { serve } from "./serving.js";

describe.skipIf(!CHROMIUM)("the browser game", () => {
  let browser;
  let table;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    expect(table.seen.errors).toEqual([]);
    expect(table.seen.requests.filter((url) => !url.startsWith(table.url))).toEqual([]);
    await table.page.close();
  });

  async function sit(flags, deal, options) {
    const { url, cwd } = await serve(`--port 0 ${flags}`, deal);
    const { page, seen } = await watchedPage(browser, options);
    await page.addInitScript(() => localStorage.setItem("pace", "0"));
    await page.goto(url);
    const settled = () => page.waitForSelector('#game[aria-busy="false"]');
    const press = async (selector, how = "click") => {
      await page.locator(selector).first()[how]({ force: true });
      await settled();
    };
    await settled();
    table = {
      page,
      seen,
      url,
      cwd,
      settled,
      press,
      log: () => page.innerText("#log"),
      ending: () => page.innerText("#ending-title"),
    };
    return table;
  }

  const card = (code) => `#you-hand [data-card="${code}"]`;
  const handOf = (page) => page.$$eval("#you-hand button", (slots) => slots.map((slot) => slot.dataset.card));

  test("a win, by a +1, a +2, a wild and a called UNO, is saved as a record", async () => {
    const deal = "hands: [R+1 W G+2 G4, Y6 Y7]\ntop: R5\npile: [B2, B3, B5, B6, Y1]";
    const { page, press, log, ending, cwd } = await sit("--opponent first --save game.jsonl", deal);
    expect(await page.getAttribute(card("G4"), "aria-label")).toBe("green 4 (Elmo)");
    await press(card("G4"));
    expect(await page.innerText("#notice")).toMatch(/does not play on/);
    await press(card("R+1"));
    await press(card("W"));
    await press("#colors .green");
    await press("#uno");
    await press(card("G+2"));
    await press(card("G4"));
    expect(await log()).toMatch(/must take a card[\s\S]*choosing green[\s\S]*You call UNO![\s\S]*must take 2 cards/);
    expect(await ending()).toBe("You win!");

    const [download] = await Promise.all([page.waitForEvent("download"), page.click("text=Save this game")]);
    await download.saveAs(join(cwd, "downloaded.jsonl"));
    for (const file of ["game.jsonl", "downloaded.jsonl"]) {
      expect(await cli(`replay ${file}`, { cwd })).toMatchObject({
        code: 0,
        stdout: expect.stringContaining("person Wins!"),
      });
    }
    await press("#again");
    expect(await handOf(page)).toHaveLength(4);
  });

  test("a loss on a phone, with a missed UNO, a reshuffle and a drawn card that is kept", async () => {
    const deal = "hands: [R1 B7, R3 R4]\ntop: R5\ndiscards: [R6]\npile: [Y7, G7]";
    const { page, press, log, ending } = await sit("--opponent first", deal, PHONE);
    await press(card("R1"), "tap");
    expect(await log()).toMatch(/You did not call UNO before[\s\S]*You must take 2 cards/);
    expect(await handOf(page)).toEqual(["B7", "G7", "Y7"]);
    await press("#draw", "tap");
    expect(await log()).toMatch(/shuffled into a new one/);
    expect(await overflowOf(page)).toBe(0);
    await press('[data-move="pass"]', "tap");
    expect(await ending()).toBe("The computer wins");
  });

  test("a reload keeps the game, a double click plays one card, and a hint points at a move", async () => {
    const { page, press, settled } = await sit(
      "--opponent first",
      "hands: [R1 R2 R3 R4, Y6 Y7]\ntop: R5\npile: [G6, G7, B6]",
    );
    await page.dblclick(card("R2"));
    await settled();
    await page.reload();
    await settled();
    expect(await handOf(page)).toEqual(["R1", "R3", "R4"]);
    await press("#hint");
    expect(await page.innerText("#notice")).toMatch(/^Hint: play .*about \d+%/);
    expect(await page.locator("#you-hand .hinted").count()).toBe(1);
  });

  test.each(["Easy", "Medium", "Hard"])(
    "a dealt game against %s is played to its end from the keyboard",
    async (level) => {
      const { page, settled, log } = await sit(`--seed ${level}`);
      await page.getByRole("button", { name: level }).press("Enter");
      for (let presses = 0; presses < 400 && !(await settled().then(() => page.isVisible("#ending"))); presses++) {
        await page.keyboard.press("u");
        await page.keyboard.press("Enter");
      }
      expect(await log()).toMatch(/^You draw .*\n+The computer draws [\s\S]*first, with the highest card/);
      expect(await page.innerText("#ending-title")).toMatch(/You win|The computer wins/);
    },
  );
});
