import {
  closeSync,
  constants,
  existsSync,
  fdatasync,
  fstatSync,
  ftruncateSync,
  openSync,
  renameSync,
  writeSync,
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
      // Not for appending: Windows cannot cut a file that was opened so.
      const descriptor = openSync(draft, constants.O_RDWR | constants.O_CREAT);
      if (fstatSync(descriptor).size < size) {
        throw new InputError(`${path} has lost part of what was written. Restore it, or start again with --overwrite.`);
      }
      ftruncateSync(descriptor, size);
      return descriptor;
    });
  }

  add(text: string): void {
    if (text === "") return;
    const bytes = Buffer.from(text);
    withWriteError(this.path, () => {
      for (let done = 0; done < bytes.length; )
        done += writeSync(this.descriptor, bytes, done, bytes.length - done, this.size + done);
    });
    this.size += bytes.length;
  }

  /** Takes back all that was added after the first `size` bytes. */
  cutTo(size: number): void {
    withWriteError(this.path, () => ftruncateSync(this.descriptor, size));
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
