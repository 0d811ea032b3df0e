import { isIP } from "node:net";
import type { RedisOptions } from "ioredis";
import { InputError } from "../../io/errors.js";

export interface Address {
  /** Without any password, so it may be shown. */
  readonly shown: string;
  readonly url: string;
  readonly tls: RedisOptions["tls"];
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

export function parseAddress(text: string): Address {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (
    !url?.hostname ||
    !/^rediss?:$/.test(url.protocol) ||
    !/^(\/\d*)?$/.test(url.pathname) ||
    url.hash ||
    url.search.includes("@") ||
    ![url.username, url.password].every(isDecodable)
  ) {
    throw new InputError(
      "--queue must be a URL like redis://localhost:6379 or redis://:password@host:6379/0. " +
        "Percent-encode a password's punctuation, such as %40 for @ and %25 for %.",
    );
  }
  const { protocol, host, hostname, pathname, href } = url;
  // Hosted servers share an address, and tell their customers apart by the name in the handshake.
  const servername = isIP(hostname.replace(/^\[|\]$/g, "")) ? undefined : hostname;
  return {
    shown: `${protocol}//${host}${pathname === "/" ? "" : pathname}`,
    url: href,
    tls: protocol === "rediss:" ? { servername } : undefined,
  };
}
