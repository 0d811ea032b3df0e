/** What an app that keeps no history can tell `createView`, as JSON would carry it. */
export function snapshotOf(view) {
  const { seat, hand, hands, top, color, handSizes, direction, penalty, turns, scores, places, history } = view;
  const snapshot = {
    ...{ seat, hand, hands, top, color, handSizes, direction, penalty, turns, scores, places },
    discards: view.discards,
    drawn: view.phase === "drawn" ? history.findLast(({ type }) => type === "draw").card : undefined,
    phase: ["jump", "more"].includes(view.phase) ? view.phase : undefined,
    playedBy: history.findLast(({ type }) => type === "play")?.seat,
  };
  return { rules: view.rules, ...JSON.parse(JSON.stringify(snapshot)) };
}
