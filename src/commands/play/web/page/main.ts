import type { Message, Reply, Scene } from "../protocol.js";
import { actOut, bareTable, lay, writeInLog } from "./act-out.js";
import { closeDialogs, displayName, drawPortrait, offerOpponents, showEnding, showGuide } from "./dialogs.js";
import { byId } from "./dom.js";
import { listenToKeysAndClicks } from "./keys.js";
import { pause, wobble } from "./motion.js";
import { post } from "./post.js";
import { ask, notify, say, sayStopped, showScores } from "./status.js";
import { chooseCard, offerEnding, offerTurn, pointAt, withdrawTurn } from "./turn.js";
import { setShown, showCall } from "./uno-button.js";

const game = byId("game");
let latest: Reply = { opponents: [], scene: null };
/** An opponent chosen while the table was busy. The new game starts as soon as the current step ends. */
let nextOpponent: number | undefined;

const isIdle = (): boolean => game.ariaBusy === "false";

function setTable(scene: Scene): void {
  byId("log").replaceChildren();
  byId("avatar").replaceChildren(drawPortrait(scene.opponent));
  byId("opponent-name").textContent = displayName(scene.opponent);
  game.classList.add("seated");
  lay(bareTable(scene.deckSize));
  showScores(scene.scores);
  setShown(scene.at);
}

/** Brings the table up to date: step by step, or at once for what happened before the page came, up to a pause. */
async function catchUp(scene: Scene, before: Scene | null, isLive: boolean): Promise<void> {
  const isSameGame = before?.at.game === scene.at.game;
  if (!isSameGame) setTable(scene);
  const firstToPerform = isLive ? 0 : (scene.pauseAt ?? Infinity);
  for (let index = isSameGame ? before.story.length : 0; index < scene.story.length; index++) {
    const step = scene.story[index];
    if (index >= firstToPerform && nextOpponent === undefined) await actOut(step, scene);
    else writeInLog(step);
  }
  lay(scene);
  showScores(scene.scores);
  setShown(scene.at);
}

/** Sends one message and shows its reply. */
async function exchange(message: Message): Promise<void> {
  const before = latest;
  latest = await post(message);
  const { scene, problem, hint } = latest;
  if (scene) {
    showCall(scene);
    await catchUp(scene, before.scene, message.type !== "look" && !problem);
  }
  if (problem) notify(problem, "oops");
  if (hint) notify(hint.text);
}

/** What the page has to send next by itself, if anything. */
async function nextMessage(): Promise<Message | undefined> {
  const { scene, opponents } = latest;
  const opponent = nextOpponent ?? (!scene && opponents.length === 1 ? 0 : undefined);
  nextOpponent = undefined;
  if (opponent !== undefined) return { type: "start", opponent };
  if (scene?.phase !== "wait") return undefined;
  game.dataset.turn = "computer";
  say("The computer is thinking…");
  await pause(700);
  return { type: "wait", at: scene.at };
}

function handOver(): void {
  const { scene, hint } = latest;
  game.dataset.turn = scene && !scene.ending ? "you" : "nobody";
  if (!scene) {
    ask("Press New game to start.");
    openMenu();
  } else if (scene.ending) {
    offerEnding(scene, playAgain);
    showEnding(scene.ending, scene.opponent);
  } else {
    offerTurn(scene, sendMove);
    if (hint) pointAt(hint.move);
  }
}

/** Runs the table from one message until the person is needed again. */
async function run(first: Message): Promise<void> {
  game.ariaBusy = "true";
  game.dataset.turn = "";
  withdrawTurn();
  notify("");
  try {
    for (let message: Message | undefined = first; message; message = await nextMessage()) await exchange(message);
    handOver();
  } catch {
    sayStopped();
  }
  game.ariaBusy = "false";
}

function sendMove(move: string): void {
  if (!isIdle() || !latest.scene) return;
  closeDialogs();
  void run({ type: "move", at: latest.scene.at, move });
}

function startGame(opponent: number): void {
  closeDialogs();
  notify("");
  if (isIdle()) void run({ type: "start", opponent });
  else nextOpponent = opponent;
}

function playAgain(): void {
  if (latest.scene) startGame(latest.opponents.indexOf(latest.scene.opponent));
}

function openMenu(): void {
  offerOpponents(latest.opponents, latest.scene !== null, startGame);
}

function onTurn(id: string, handle: (scene: Scene, target: Element) => void): void {
  byId(id).addEventListener("click", ({ target }) => {
    if (isIdle() && latest.scene && !latest.scene.ending) handle(latest.scene, target as Element);
  });
}

onTurn("you-hand", (scene, target) => {
  const code = target.closest("button")?.dataset.card;
  if (code) chooseCard(scene, code, sendMove);
});
onTurn("draw", () => sendMove("draw"));
onTurn("hint", ({ at }) => {
  void wobble(byId("hint"));
  void run({ type: "hint", at });
});
byId("new-game").addEventListener("click", openMenu);
byId("show-guide").addEventListener("click", () => showGuide(latest.scene));
byId("change").addEventListener("click", openMenu);
byId("again").addEventListener("click", playAgain);
listenToKeysAndClicks();
lay(bareTable(null));
void run({ type: "look" });
