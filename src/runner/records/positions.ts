export { positionsOf } from "./replay.js";
