// Every topic has MEASURES, which each give a number or else a text that says why they are skipped, and ROWS. A row is
// a title, a measure, and what that is divided by: another measure, or a number.
const NAMES = ["engine", "commands", "bots", "facts", "verify", "analyze", "learning", "env", "app"];
const topics = await Promise.all(NAMES.map((name) => import(`./topics/${name}.mjs`)));

export const MEASURES = Object.assign({}, ...topics.map((topic) => topic.MEASURES));
export const ROWS = topics.flatMap((topic, index) =>
  topic.ROWS.map(([title, top, bottom]) => ({ topic: NAMES[index], title, top, bottom })),
);
