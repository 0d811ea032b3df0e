import { writeAtomically } from "../io/files.js";
import { groupBy } from "../io/lists.js";
import { markup } from "../io/markup.js";
import { checkOutputFile } from "../io/overwriting.js";

export interface TestCase {
  readonly suite: string;
  readonly name: string;
  /** Its first line is the summary. */
  readonly failure?: string;
}

/** Jenkins's xUnit plugin requires `errors`, and some viewers `time`. No time is kept, so that the bytes repeat. */
function junitText(cases: readonly TestCase[]): string {
  const counts = (some: readonly TestCase[]) =>
    markup`tests="${some.length}" failures="${some.filter(({ failure }) => failure).length}" errors="0" time="0"`;
  const suites = groupBy(cases, ({ suite }) => suite).map((own) => {
    const [{ suite }] = own;
    const taken = new Set<string>();
    const lines = own.map(({ name: given, failure }) => {
      // GitLab merges cases of one name, and so could hide a failure.
      let name = given;
      for (let copy = 2; taken.has(name); copy++) name = `${given} (${copy})`;
      taken.add(name);
      const failed = failure && markup`<failure message="${failure.split("\n")[0]}">${failure}</failure>`;
      return markup`    <testcase classname="${suite}" name="${name}" time="0">${failed}</testcase>\n`;
    });
    return markup`  <testsuite name="${suite}" ${counts(own)}>\n${lines}  </testsuite>\n`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${counts(cases)}>\n${suites}</testsuites>\n`.text;
}

/** Refuses a bad path now, and gives the function that writes the file. Without a path, that does nothing. */
export function junitWriter(path: string | undefined): (cases: readonly TestCase[]) => void {
  if (path === undefined) return () => {};
  const start = /^\W*\?xml .*\s*<testsuites tests="\d+" failures=/;
  checkOutputFile(path, { what: "a JUnit file", start }, "Give --junit a name of its own, as in --junit junit.xml.");
  return (cases) => writeAtomically(path, junitText(cases));
}
