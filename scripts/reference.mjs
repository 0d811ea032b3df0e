// Writes docs/reference.md.
import { writeFileSync } from "node:fs";
import { referencePage } from "./reference-page.mjs";

writeFileSync(new URL("../docs/reference.md", import.meta.url), await referencePage());
