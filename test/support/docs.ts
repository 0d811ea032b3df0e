import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./cli.js";

const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));

export const DOCS = ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)];
