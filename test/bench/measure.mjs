// Takes one measure. Each has a process of its own, so that none runs code that another has warmed up.
import { MEASURES } from "./topics.mjs";

console.log(JSON.stringify(await MEASURES[process.argv[2]]()));
