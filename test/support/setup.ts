// It runs before each test file. Files share their modules, so whatever must happen for each file belongs here.
import fc from "fast-check";
import { afterAll } from "vitest";
import { removeScratch } from "./cli.js";

fc.configureGlobal({ seed: 20_240_101 });
afterAll(removeScratch);
