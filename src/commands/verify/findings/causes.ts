// The causes of a verdict, each with its smallest example.
import type { Rules } from "../../../core/index.js";
import { follow } from "../following/follow.js";
import type { Habits } from "../following/habits.js";
import { AT_START, type TheirGame } from "../game.js";
import type { Audit } from "../inference/audit.js";
import { isValid, settingText } from "../inference/settings.js";
import type { Cause } from "../result.js";
import { toScenario } from "./scenario.js";
import { firstToShow, shrink } from "./shrink.js";
import type { Group } from "./tally.js";

/** The rules that were given, those under which a difference was seen, and those that explain it, if any do. */
interface Viewpoints {
  readonly given: Rules;
  readonly seenUnder: Rules;
  readonly explainedBy?: Rules;
}

function describe({ what, games, example: { entry, wording } }: Group, rules: Viewpoints, habits: Habits): Cause {
  const { game } = entry;
  const step = "step" in wording ? wording.step : undefined;
  const { rulesSay, programDid } = wording;
  const transcript =
    wording.transcript ??
    (step === AT_START ? game?.start : game?.steps[Math.min(step ?? 0, game.steps.length - 1)])?.transcript;
  const cause = {
    what,
    games,
    scenario: null,
    fix: null,
    alternatives: [],
    rulesSay,
    programDid,
    where: entry.where,
    transcript,
  };
  if (!game || !("step" in wording)) return cause;
  const place =
    step === AT_START ? "at the start" : wording.step < game.steps.length ? `step ${wording.step + 1}` : "at the end";
  const where = `${entry.where}, ${place}`;
  if (!wording.about) return { ...cause, where };
  const under = (some: Rules) => (one: TheirGame) => follow(one, some, habits);
  const small = shrink(game, wording, under(rules.seenUnder), rules.explainedBy && under(rules.explainedBy));
  // The scenario is of the rules that were given, unless it takes the program's other rules to show.
  const watched = [rules.given, rules.seenUnder].map((some) => follow(small, some, habits, true));
  const followed = watched.find((one) => firstToShow(one, wording.what));
  const shown = followed && firstToShow(followed, wording.what);
  if (!shown) return { ...cause, where };
  // A transcript shows the whole example, so the words beside it must too.
  const sides = transcript === undefined ? shown : wording;
  return {
    ...cause,
    where,
    rulesSay: sides.rulesSay,
    programDid: sides.programDid,
    scenario: toScenario(what, followed, shown),
  };
}

/** One for each setting, and one for each kind of difference that none explains. */
export function listCauses({ rules, claims, rest }: Audit, given: Rules, habits: Habits): Cause[] {
  const explained = claims.flatMap(({ setting, without, explained: { groups, games }, rivals }) => {
    const [name] = setting;
    const viewpoints = { given, seenUnder: without, explainedBy: rules };
    const fix = settingText(setting);
    const alternatives = rivals.map(([rival]) => settingText(rival));
    if (groups.length > 0) return { ...describe({ ...groups[0], games }, viewpoints, habits), fix, alternatives };
    if (isValid(without)) return [];
    // No game shows this setting, but the others would not make a rule file without it.
    const rulesSay = settingText([name, given[name]]);
    const what = `Its other switches cannot go with ${rulesSay}.`;
    const sides = { rulesSay, programDid: "plays by switches that rule this out", where: "the other findings" };
    return { what, games, scenario: null, fix, alternatives, ...sides };
  });
  const others = rest.groups.map((group) => describe(group, { given, seenUnder: rules }, habits));
  return [...explained, ...others].sort((a, b) => b.games - a.games);
}
