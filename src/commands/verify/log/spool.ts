import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withWriteError } from "../../../io/files.js";
import { readLines } from "../../../io/text-file.js";

/** Lines that have to be read again and cannot be, such as a pipe's, in a temporary file. */
export class Spool {
  private folder: string | undefined;

  add(line: string): void {
    withWriteError(tmpdir(), () => {
      this.folder ??= mkdtempSync(join(tmpdir(), "uno-arena-verify-"));
      appendFileSync(join(this.folder, "lines"), `${line}\n`);
    });
  }

  *lines(): Generator<string> {
    if (this.folder) for (const { text } of readLines(join(this.folder, "lines"), Number.POSITIVE_INFINITY)) yield text;
  }

  remove(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }
}
