import {
  appendFileSync,
  closeSync,
  existsSync,
  fdatasync,
  openSync,
  renameSync,
  statSync,
  truncateSync,
} from "node:fs";
import { promisify } from "node:util";
import { InputError } from "../../io/errors.js";
import { withWriteError } from "../../io/files.js";
import { PART_SUFFIX } from "./names.js";

/** A file that is written as the run goes. It gets its real name only when it is closed. */
export class GrowingFile {
  private readonly descriptor: number;

  /** It goes on after its first `size` bytes, which are what the checkpoint covers. */
  constructor(
    private readonly path: string,
    public size: number,
  ) {
    const draft = path + PART_SUFFIX;
    this.descriptor = withWriteError(path, () => {
      if (existsSync(path)) renameSync(path, draft);
      return openSync(draft, "a");
    });
    if (statSync(draft).size < size)
      throw new InputError(`${path} has lost part of what was written. Restore it, or start again with --overwrite.`);
    this.cutTo(size);
  }

  add(text: string): void {
    if (text === "") return;
    withWriteError(this.path, () => appendFileSync(this.descriptor, text));
    this.size += Buffer.byteLength(text);
  }

  /** Takes back all that was added after the first `size` bytes. */
  cutTo(size: number): void {
    // By its path, as Windows cannot cut a file through a descriptor that appends.
    withWriteError(this.path, () => truncateSync(this.path + PART_SUFFIX, size));
    this.size = size;
  }

  sync(): Promise<void> {
    return promisify(fdatasync)(this.descriptor);
  }

  close(): void {
    withWriteError(this.path, () => {
      closeSync(this.descriptor);
      renameSync(this.path + PART_SUFFIX, this.path);
    });
  }
}
