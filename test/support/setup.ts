// It runs before each test file. Files share their modules, so whatever must happen for each file belongs here.
import fc from "fast-check";
import { afterAll } from "vitest";
import { removeScratch } from "./cli.js";

fc.configureGlobal({ seed: 20_240_101 });
afterAll(removeScratch);

// Reading these triples the start of each Node that a test runs. Only npm needs them, and checkout.ts hands them back.
const { env } = process;
if (env.NODE_EXTRA_CA_CERTS) env.CERTIFICATES_FOR_NPM = env.NODE_EXTRA_CA_CERTS;
delete env.NODE_EXTRA_CA_CERTS;
