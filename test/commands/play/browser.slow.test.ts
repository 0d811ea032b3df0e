import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM, launchBrowser, overflowOf, PHONE, watchedPage } from "../../support/browser.js";
import { cli, scratch } from "../../support/cli.js";
import { serve } from "./serving.js";
import { INVENTED } from "./sessions.js";

/** Runs in the page. */
function flawsOfLayout({ width, height }) {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const isOffScreen = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < 0 || top < 0 || right > width || bottom > height;
  };
  const isCovered = (part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return !part.closest(".card").contains(document.elementFromPoint(x + width * 0.8, y + height / 2));
  };
  const isTiny = (part) => Number.parseFloat(getComputedStyle(part).fontSize) < 11;
  return [
    ...shown("button, #words, #computer-hand .card")
      .filter(isOffScreen)
      .map((part) => `off screen: ${part.textContent}`),
    ...shown("#computer-hand .corner")
      .filter(isCovered)
      .map((part) => `covered: ${part.textContent}`),
    ...shown(".name, .corner")
      .filter(isTiny)
      .map((part) => `tiny: ${part.textContent}`),
  ];
}

/** Runs in the page. It gives the cards that a finger on their corner would miss. */
function cardsOutOfReach() {
  const isReached = (slot) => {
    const { x, y, height } = slot.querySelector(".corner").getBoundingClientRect();
    return slot.contains(document.elementFromPoint(x + height / 2, y + height / 2));
  };
  const slots = [...document.querySelectorAll("#you-hand button")];
  return slots.filter((slot) => !isReached(slot)).map((slot) => slot.dataset.card);
}

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };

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

    await page.keyboard.press("Escape");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#choices a")]);
    await download.saveAs(join(cwd, "downloaded.jsonl"));
    for (const file of ["game.jsonl", "downloaded.jsonl"]) {
      expect(await cli(`replay ${file}`, { cwd })).toMatchObject({
        code: 0,
        stdout: expect.stringContaining("person Wins!"),
      });
    }
    await press("#choices .main");
    expect(await handOf(page)).toHaveLength(4);
  });

  test("a person jumps in on a skip, lays two cards of three, and ends the turn", async () => {
    const deal = "rules: classic+jumpIn+playSeveral\nhands: [RS R5 G5 B5 B1, RS Y7 Y8]\ntop: R9\nturn: 1\npile: [Y1]";
    const { page, press, log } = await sit("--opponent first", deal, PHONE);
    expect(await page.locator("#choices button").allInnerTexts()).toEqual(["Jump in!", "Not now"]);
    await press("#choices .main", "tap");
    await press(card("R5"), "tap");
    await press(card("G5"), "tap");
    await press('[data-move="pass"]', "tap");
    expect(await log()).toMatch(/You jump in![\s\S]*computer misses a turn[\s\S]*You add green 5/);
    expect(await handOf(page)).toEqual(["B1", "B5"]);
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

  test("a press of UNO! outlasts a reload", async () => {
    const { page, press, settled, log } = await sit("--opponent first", "hands: [R1 R2, Y6 Y7]\ntop: R5");
    await press("#uno");
    await page.waitForSelector('#uno[aria-pressed="true"]');
    await page.reload();
    await settled();
    expect(await page.getAttribute("#uno", "aria-pressed")).toBe("true");
    await press(card("R1"));
    expect(await log()).toContain("You call UNO!");
  });

  test("a press of UNO! while the card is in the air is too late, and is never confirmed", async () => {
    const { page, settled, log } = await sit("--opponent first", "hands: [R1 R2, Y6 Y7]\ntop: R5");
    const notices = await page.evaluateHandle((selector) => {
      const [seen, notice] = [[], document.querySelector("#notice")];
      new MutationObserver(() => seen.push(notice.textContent)).observe(notice, { childList: true });
      for (const control of [selector, "#uno"]) document.querySelector(control).click();
      return seen;
    }, card("R1"));
    await settled();
    expect(await log()).toContain("You did not call UNO");
    const said = (await notices.jsonValue()).join("\n");
    expect(said).toContain("Too late");
    expect(said).not.toContain("Now you can play");
  });

  test("New game works in a tab that another has left behind", async () => {
    const { page, press, url } = await sit("--opponent first", "hands: [R1 R2 R3, Y6 Y7]\ntop: R5");
    const send = async (data) => (await (await page.request.post(`${url}message`, { data })).json()).scene;
    await send({ type: "move", at: (await send({ type: "look" })).at, move: "R1" });
    await press("#new-game");
    await press("#opponents button");
    expect(await handOf(page)).toEqual(["R1", "R2", "R3"]);
  });

  test("invented cards get plain faces", async () => {
    const deal = `rules: ${INVENTED}\nhands: [RD R1 R2 B+5, Y6 Y7]\ntop: R5\npile: [G1, G2, G3, G4, G5]`;
    const { page, press, log } = await sit("--opponent first", deal, PHONE);
    expect(await page.innerText(card("B+5"))).toMatch(/^\+5\s+\+5\s+Draw 5$/);
    expect(await page.innerText("#help")).toMatch(/^Red D: Your other cards of its colour are discarded/);
    await press("#uno");
    await press(card("RD"));
    expect(await log()).toMatch(/You discard red 1 .* and red 2 [\s\S]*You call UNO!/);
    expect(await handOf(page)).toEqual(["B+5"]);
  });

  test("every playable invented card is explained, and a finger reaches the help of the others", async () => {
    const deal = `rules: ${INVENTED}\nhands: [RD RA WS WX B+5, Y6 Y7]\ntop: R5`;
    const { page, press } = await sit("--opponent first", deal, SMALL_PHONE);
    expect(await page.innerText("#help")).toBe(
      "Red A: skip all. Red D: discard colour. Wild WS: swap hands. Wild WX: shuffle hands.",
    );
    await press("#show-guide", "tap");
    expect(await page.innerText('#guide li:has([aria-label^="blue +5"])')).toContain("The next player draws 5 cards");
    await page.tap("#guide button");
    expect(await page.isVisible("#guide")).toBe(false);
  });

  test("a match shows its scores between hands, and waits there through a reload", async () => {
    const { page, press, settled } = await sit("--opponent first", `rules: ${INVENTED}\nhands: [R1, Y6 Y7]\ntop: R5`);
    await page.click(card("R1"));
    await page.waitForSelector("#hand-end[open]");
    await page.reload();
    await page.waitForSelector("#hand-end[open]");
    expect([await page.innerText("#scores"), await handOf(page)]).toEqual(["You 13 · Computer 0 · first to 100", []]);
    await press("#next-hand");
    expect((await handOf(page)).length).toBeGreaterThanOrEqual(7);
    await page.reload();
    await settled();
    expect(await page.isVisible("#hand-end")).toBe(false);
  });

  test("a crash is told in a sentence, and the arrow keys reach every control of the ending", async () => {
    const crashes = 'export default { create: () => ({ choose() { throw new Error("oops"); } }) };';
    const bot = join(scratch({ "crash.mjs": crashes }), "crash.mjs");
    const { page } = await sit(`--opponent ${bot}`, "hands: [R1 R2 R3, Y6 Y7]\ntop: R5\nturn: 1");
    expect(await page.innerText("#ending-text")).toMatch(/^The computer forfeits the game, because it crashed: .*oops/);
    async function reachedBy(key) {
      const reached = new Set();
      for (let presses = 0; presses < 8; presses++) {
        await page.keyboard.press(key);
        reached.add(await page.evaluate(() => document.activeElement.textContent));
      }
      return [...reached];
    }
    expect(await reachedBy("ArrowRight")).toEqual(["Change opponent", "Save this game", "Play again"]);
    await page.keyboard.press("Escape");
    expect(await reachedBy("ArrowLeft")).toEqual(expect.arrayContaining(["Play again", "Save this game"]));
  });

  test("with 19 cards on a small phone, a finger reaches each of them", async () => {
    const hand = "B1 B2 B3 B4 B5 B6 G1 G2 G3 G4 G5 R1 R2 R3 Y1 Y2 Y3 Y4 Y5";
    const { page, settled } = await sit(
      "--opponent first",
      `rules: classic\nhands: [${hand}, G7 G8]\ntop: Y9`,
      SMALL_PHONE,
    );
    for (const viewport of [{ width: 320, height: 568 }, { width: 667, height: 331 }, SMALL_PHONE.viewport]) {
      await page.setViewportSize(viewport);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect([await page.evaluate(cardsOutOfReach), await overflowOf(page)], JSON.stringify(viewport)).toEqual([[], 0]);
    }
    const { x, y } = await page.locator(`${card("Y3")} .corner`).boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await page.waitForSelector(card("Y3"), { state: "detached" });
    await settled();
  });

  const TWELVE = "B1 B2 B3 B4 G1 G2 G3 G4 Y1 Y2 Y3 Y4";
  test.each([
    ["an open hand of 12", `rules: simple\nhands: [${TWELVE}, ${TWELVE}]\ntop: R5`],
    ["a hidden hand of 12", `hands: [R1 R2 R3 R4 R6 R7 B5 B6 B7 B+1, ${TWELVE}]\ntop: R5`],
    ["a challenge", "rules: classic\nhands: [B1 B2 B3 G1 G2 G3 Y1, W+4 G4 G6]\ntop: R5\nturn: 1"],
  ])("with %s, a phone shows every control and legible cards, upright and sideways", async (_, deal) => {
    const { page } = await sit("--opponent first", deal, PHONE);
    for (const [width, height] of [
      [360, 740],
      [375, 553],
      [844, 390],
      [667, 331],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const flaws = await page.evaluate(flawsOfLayout, { width, height });
      expect([flaws, await overflowOf(page)], `${width} by ${height}`).toEqual([[], 0]);
    }
  });

  test("a dealt game against a level from the menu is played to its end from the keyboard", async () => {
    const { page, settled, log } = await sit("--seed Hard");
    expect(await page.locator("#opponents button").allInnerTexts()).toEqual(
      ["Easy", "Medium", "Hard"].map((level) => expect.stringContaining(level)),
    );
    await page.getByRole("button", { name: "Hard" }).press("Enter");
    for (let presses = 0; presses < 400 && !(await settled().then(() => page.isVisible("#ending"))); presses++) {
      await page.keyboard.press("u");
      await page.keyboard.press("Enter");
    }
    expect(await log()).toMatch(/^You draw .*\n+The computer draws [\s\S]*first, with the highest card/);
    expect(await page.innerText("#ending-title")).toMatch(/You win|The computer wins/);
  });
});
