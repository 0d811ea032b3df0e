import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { errorCode, errorMessage, failureReason, InputError } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { builtPath } from "../../../io/package.js";
import { parseMessage } from "./protocol.js";
import type { WebSession } from "./web-session.js";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 7707;
const PORTS_TRIED = 20;

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

const COMMON_HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

interface Response {
  readonly status: number;
  readonly body: string;
  readonly type?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Read once and served by exact name, so that no path from a request ever reaches the disk. */
function readPage(): Map<string, Response> {
  const folder = builtPath("src/commands/play/web/page");
  const names = readdirSync(folder).filter((name) => extname(name) in MEDIA_TYPES);
  return new Map(
    names.map((name) => [
      name === "index.html" ? "/" : `/${name}`,
      { status: 200, type: MEDIA_TYPES[extname(name)], body: readFileSync(join(folder, name), "utf8") },
    ]),
  );
}

/** The host's name tells a site that points its own name at this machine; the other headers, one that calls us. */
function isFromOurPage({ headers, method }: IncomingMessage, path: string): boolean {
  const { host = "", origin = `http://${host}`, "sec-fetch-site": site = "none" } = headers;
  const followsLink = method === "GET" && path === "/" && headers["sec-fetch-dest"] === "document";
  const isOurSite = site === "same-origin" || site === "none" || followsLink;
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) && origin === `http://${host}` && isOurSite;
}

async function answerMessage(request: IncomingMessage, session: WebSession): Promise<Response> {
  if (!request.headers["content-type"]?.startsWith("application/json")) return { status: 415, body: "Send JSON." };
  let text = "";
  for await (const piece of request.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
    text += piece;
    if (text.length > LIMITS.webMessageBytes)
      return { status: 413, body: "Too long.", headers: { connection: "close" } };
  }
  return { status: 200, type: "application/json", body: JSON.stringify(await session.answer(parseMessage(text))) };
}

function answerRecord(record: string | undefined): Response {
  if (record === undefined) return { status: 409, body: "A game can be saved once it is over." };
  const headers = { "content-disposition": 'attachment; filename="uno-game.jsonl"' };
  return { status: 200, type: "application/jsonl", body: record, headers };
}

async function respond(request: IncomingMessage, session: WebSession, page: Map<string, Response>): Promise<Response> {
  const [path, query] = (request.url ?? "").split("?");
  if (!isFromOurPage(request, path)) return { status: 403, body: "Only the game's own page may ask." };
  if (request.method === "POST" && path === "/message") return answerMessage(request, session);
  const file =
    path === "/record" ? answerRecord(session.savedGame(new URLSearchParams(query).get("game"))) : page.get(path);
  return request.method === "GET" && file ? file : { status: 404, body: "There is no such page." };
}

function errorResponse(error: unknown): Response {
  return { status: error instanceof InputError ? 400 : 500, body: errorMessage(error) };
}

/** Takes the first of these ports that is free. */
async function listen(server: Server, ports: readonly number[]): Promise<void> {
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return;
    } catch (error) {
      const isBusy = errorCode(error) === "EADDRINUSE";
      if (isBusy && port !== ports.at(-1)) continue;
      const reason = isBusy ? "another program is using it" : failureReason(error);
      throw new InputError(
        `cannot listen on port ${port}: ${reason}. Choose another, or use --port 0 for any free one.`,
      );
    }
  }
}

/** Serves the game on this machine alone, and gives its address. Without a port, it looks for a free one. */
export async function serve(session: WebSession, port: number | undefined): Promise<string> {
  const page = readPage();
  const server = createServer(async (request, response) => {
    const { status, body, type = "text/plain", headers } = await respond(request, session, page).catch(errorResponse);
    response.writeHead(status, { ...COMMON_HEADERS, ...headers, "content-type": `${type}; charset=utf-8` }).end(body);
  });
  await listen(server, port === undefined ? Array.from({ length: PORTS_TRIED }, (_, n) => USUAL_PORT + n) : [port]);
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
