export { recordFrom } from "./record.js";
