/** A mistake in what the user gave us. Its message names the cause and the fix, and is shown without a stack. */
export class InputError extends Error {
  override name = "InputError";
}

/** Runs `read`. If that finds bad input, `place` is put before the message. */
export function atPlace<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(place + error.message) : error;
  }
}

/** What `read` gives, or undefined if it finds bad input. */
export function unlessBadInput<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Thrown when Ctrl-C comes before there is anything to keep. */
export class Interrupted extends Error {
  /** What Node's own functions call the error that a signal causes. */
  override readonly name = "AbortError";
  override readonly message = "the work was stopped before it had a result.";
}

/** For a promise's `catch`: it gives `value` in place of an `Interrupted`. */
export const ifInterrupted =
  <Value>(value: Value) =>
  (error: unknown): Value => {
    if (error instanceof Interrupted) return value;
    throw error;
  };

export function errorMessage(error: unknown): string {
  try {
    return error instanceof Error ? error.message : String(error);
  } catch {
    return "a value that cannot be shown as text";
  }
}

/** The `ENOENT`-style code of a system error. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

const SYSTEM_REASONS: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EDQUOT: "the disk quota is used up",
  EEXIST: "a file is in the way",
  EFBIG: "the file has reached the largest size allowed",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is a file, not a folder",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
};

/** Why a file operation failed, in plain words. */
export function failureReason(error: unknown): string {
  return SYSTEM_REASONS[errorCode(error) ?? ""] ?? errorMessage(error);
}

/** A user's text as it appears inside a message: quoted, escaped and of bounded length. */
export function quote(text: string, longest = 80): string {
  return JSON.stringify(text.length > longest ? `${text.slice(0, longest)}…` : text);
}
