export { positionFrom, type StoredPosition } from "./record.js";
