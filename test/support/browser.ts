import { chromium } from "playwright-core";
import { findTool } from "./tools.js";

export const CHROMIUM = findTool("chromium", "chromium-browser", "google-chrome");

export const launchBrowser = () =>
  chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });

/** A page that notes its console's errors and every request. */
export async function watchedPage(browser, options = {}) {
  const page = await browser.newPage(options);
  const seen = { errors: [], requests: [] };
  page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));
  page.on("pageerror", (error) => seen.errors.push(error.message));
  page.on("request", (request) => seen.requests.push(request.url()));
  return { page, seen };
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
