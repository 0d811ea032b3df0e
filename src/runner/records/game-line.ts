export { parseGameLine } from "./record.js";
