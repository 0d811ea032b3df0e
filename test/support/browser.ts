import { chromium } from "playwright-core";
import { findTool } from "./tools.js";

export const CHROMIUM = findTool("chromium", "chromium-browser", "google-chrome");

export const launchBrowser = () =>
  chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
