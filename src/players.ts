// What `uno-arena/players` exports. A bundle gets only those that are imported.
export { default as blocker } from "../strategies/blocker.js";
export { default as easy } from "../strategies/easy.js";
export { default as first } from "../strategies/first.js";
export { default as hard } from "../strategies/hard.js";
export { default as heuristic } from "../strategies/heuristic.js";
export { default as learned } from "../strategies/learned.js";
export { default as medium } from "../strategies/medium.js";
export { default as random } from "../strategies/random.js";
export { default as saver } from "../strategies/saver.js";
export { default as search } from "../strategies/search.js";
