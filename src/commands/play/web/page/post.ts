import type { Message, Reply } from "../protocol.js";

let queue: Promise<unknown> = Promise.resolve();

async function send(message: Message): Promise<Reply> {
  const headers = { "content-type": "application/json" };
  // With keepalive, a message still arrives when the page is reloaded at once.
  const response = await fetch("message", { method: "POST", headers, body: JSON.stringify(message), keepalive: true });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Messages go one at a time, so that a card never overtakes the press of UNO! before it. */
export function post(message: Message): Promise<Reply> {
  const reply = queue.then(() => send(message));
  queue = reply.catch(() => undefined);
  return reply;
}
