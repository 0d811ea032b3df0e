// docs/rules.md written a second time, as plainly as can be: strings and arrays, and no code of the engine's.
const COLORS = { B: "blue", G: "green", R: "red", Y: "yellow" };
const STANDARD = {
  "+1": { draw: 1 },
  "+2": { draw: 2 },
  S: { skip: "next" },
  R: { reverse: true },
  "W+4": { draw: 4 },
};

const isWild = (card) => card[0] === "W";
const face = (card) => (isWild(card) ? card : card.slice(1));
const colorOf = (card) => COLORS[card[0]];
const isNumber = (card) => /^\d$/.test(face(card));
const rank = (card) => (isNumber(card) ? Number(face(card)) : 0);

/**
 * A generator that yields the table at each decision and at the end, and is sent each move's text. `chance` has the
 * cards in the order in which they come, and `unnoticed` says which missed calls cost nothing.
 */
export function* plainGame(rules, players, first, chance, unnoticed) {
  const deck = Object.entries(rules.deck).flatMap(([card, copies]) => Array(copies).fill(card));
  const seats = [...Array(players).keys()];
  const scores = seats.map(() => 0);
  let [hands, pile, discards, top, color, forfeits, stuckInARow, places] = [[], [], []];
  let [direction, turns, earlierTurns, winner, score, missedCalls] = [1, 0, 0, null, 0, 0];

  function effects(card) {
    const printed = { draw: 0, hits: "next", ...(STANDARD[face(card)] ?? rules.cards[face(card)]) };
    if (face(card) === "+2") return { ...printed, hits: rules.drawTwoHits };
    return face(card) === "7" ? { ...printed, swapHands: rules.sevenZero } : printed;
  }

  const points = (card) => effects(card).points ?? (isNumber(card) ? rank(card) : isWild(card) ? 50 : 20);
  const seated = (list = seats) => list.filter((seat) => places[seat] === undefined);
  const othersOf = (seat) => seated(seats.slice(1).map((step) => (seat + step * direction + players) % players));
  const after = (seat) => othersOf(seat)[0] ?? seat;
  const freePlaces = () => seats.map((seat) => seat + 1).filter((place) => !places.includes(place));
  const isFull = (seat) => rules.knockOutAt > 0 && hands[seat].length >= rules.knockOutAt;
  const canDraw = () => pile.length > 0 || (rules.reshuffle && discards.length > 0);
  const isWildDraw = (card) => isWild(card) && effects(card).draw > 0;
  const takesAlong = (card, held) => effects(card).discardColor && colorOf(held) === colorOf(card);
  const empties = (seat, card) => hands[seat].length === 1 || hands[seat].every((held) => takesAlong(card, held));
  const isBadLast = (card) => (rules.numberFinish && !isNumber(card)) || (!rules.wildFinish && isWild(card));
  const mayFinishWith = (seat, card) => !isBadLast(card) || !empties(seat, card);

  function table(seat, legal) {
    const sorted = hands.map((hand) => hand.toSorted());
    const won = rules.playOn && places.includes(1) ? places.indexOf(1) : winner;
    const totals = { turns: earlierTurns + turns, winner: won, score, scores: [...scores], places: [...places] };
    return { seat, legal: legal.toSorted(), hands: sorted, top, color, direction, ...totals };
  }

  function gather() {
    [hands, pile, discards] = [seats.map(() => []), [...deck], []];
  }

  function take(from = pile) {
    const card = chance.shift();
    if (!from.includes(card)) throw new Error(`${card} is not there to take`);
    if (!rules.unlimitedDeck || from !== pile) from.splice(from.indexOf(card), 1);
    return card;
  }

  function draw(seat, count = 1) {
    let card = null;
    for (let drawn = 0; drawn < count; drawn++) {
      if (pile.length === 0 && rules.reshuffle) [pile, discards] = [discards, []];
      if (pile.length === 0) return null;
      card = take();
      hands[seat].push(card);
    }
    return card;
  }

  function knockOutIfFull(seat) {
    if (!isFull(seat) || seated().length === 1) return;
    places[seat] = freePlaces().at(-1);
    if (!rules.unlimitedDeck) discards.push(...hands[seat]);
    hands[seat] = [];
  }

  function penalize(seat, count) {
    draw(seat, count);
    knockOutIfFull(seat);
  }

  function finish(seat) {
    if (!places.includes(1)) places[seat] = 1;
    winner = places.indexOf(1);
    const [shared] = freePlaces();
    places = places.map((place) => place ?? shared);
    const left = hands.filter((_, other) => other !== winner).flat();
    if (rules.scoring) score = left.reduce((sum, card) => sum + points(card), 0);
  }

  function matches(card) {
    if (isWild(card) && isWild(top)) return rules.wildOnWild;
    if (isWild(card) || face(card) === face(top)) return true;
    const onColor = colorOf(card) === color;
    if (!["+1", "+2"].includes(face(card))) return onColor;
    const onNumber = face(top) === face(card).slice(1);
    const onPair = onNumber && "RB".includes(top[0]);
    const where = { match: onColor, number: onColor || onNumber, printed: onColor || onPair, "printed-only": onPair };
    return where[rules.drawCardsOn];
  }

  const wouldBluff = (seat) =>
    hands[seat].some((card) => (rules.bluffBy === "match" ? !isWild(card) && matches(card) : colorOf(card) === color));

  function allowsWildFour(seat) {
    if (rules.wildFour === "honest") return !wouldBluff(seat);
    return rules.wildFour !== "last-resort" || !hands[seat].some((held) => held !== "W+4" && matches(held));
  }

  const plays = (seat, card) => matches(card) && (card !== "W+4" || allowsWildFour(seat)) && mayFinishWith(seat, card);

  function stacks(seat, card) {
    const { draw: penalty, hits } = effects(card);
    if (!rules.stacking || penalty === 0 || hits === "all" || !mayFinishWith(seat, card)) return false;
    if (isWild(card) && isWild(top) && !rules.wildOnWild) return false;
    const isSame = face(card) === face(top);
    const fits = isWild(card) || colorOf(card) === color;
    const up = isSame || (fits && penalty >= effects(top).draw);
    return { same: isSame, "no-wilds": isSame && !isWild(card), up, any: isSame || fits }[rules.stackWith];
  }

  function waysToPlay(seat, cards) {
    return [...new Set(cards)].flatMap((card) => {
      const { hits, swapHands } = effects(card);
      const named = isWild(card) ? Object.values(COLORS).map((name) => `${card} ${name}`) : [card];
      const targetMatters =
        hands[seat].length > 1 || ((rules.playOn || (rules.scoring && rules.finalDraw)) && hits === "chosen");
      if ((hits !== "chosen" && !swapHands) || seated().length === 2 || !targetMatters) return named;
      return othersOf(seat).flatMap((other) => named.map((move) => `${move} @${other}`));
    });
  }

  function highestCard() {
    let leaders = seats;
    gather();
    while (leaders.length > 1) {
      if (pile.length < players) gather();
      const ranks = leaders.map(() => rank(take()));
      leaders = leaders.filter((_, index) => ranks[index] === Math.max(...ranks));
    }
    return leaders[0];
  }

  function dealAndTurnUp() {
    gather();
    for (const seat of seats) draw(seat, rules.handSize);
    const official = rules.opening === "official";
    for (let turned = 0; pile.length > 0; turned++) {
      top = take();
      color = colorOf(top);
      if (rules.opening === "any") return;
      if (official ? !isWildDraw(top) : isNumber(top)) return;
      if (rules.opening === "keep-plus-one" && turned === 0 && face(top) === "+1") return;
      if (!rules.unlimitedDeck) (official ? pile : discards).push(top);
      if (official && pile.every(isWildDraw)) break;
    }
    dealAndTurnUp();
  }

  function* open(seat) {
    if (isWild(top)) color = yield table(seat, Object.values(COLORS));
    if (rules.opening !== "official" || isWild(top)) return seat;
    const { draw: penalty, skip, reverse } = effects(top);
    draw(seat, penalty);
    if ((penalty > 0 && rules.drawSkips) || skip) forfeits.add(seat);
    if (reverse) direction = -1;
    return reverse ? after(seat) : seat;
  }

  function layDown(seat, card, named) {
    hands[seat].splice(hands[seat].indexOf(card), 1);
    const along = hands[seat].filter((held) => takesAlong(card, held));
    hands[seat] = hands[seat].filter((held) => !takesAlong(card, held));
    if (!rules.unlimitedDeck) discards.push(top, ...along);
    [top, color] = [card, colorOf(card) ?? named];
    stuckInARow.clear();
  }

  function moveHands(seat, card, chosen) {
    const { swapHands, shuffleHands } = effects(card);
    if (swapHands) [hands[seat], hands[chosen]] = [hands[chosen], hands[seat]];
    const held = [...hands];
    if (rules.sevenZero && face(card) === "0") for (const from of seated()) hands[after(from)] = held[from];
    if (!shuffleHands) return;
    const gathered = hands.flat();
    hands = seats.map(() => []);
    for (let to = after(seat); gathered.length > 0; to = after(to)) hands[to].push(take(gathered));
  }

  /** The play that the seat makes of these cards, or null if it has none or passes. */
  function* offer(seat, cards) {
    const move = cards.length === 0 ? "pass" : yield table(seat, [...waysToPlay(seat, cards), "pass"]);
    return move === "pass" ? null : move;
  }

  /** Gives the seat that play goes on from. */
  function* play(seat, move, owed = 0, hasDrawn = false) {
    const [card, ...words] = move.split(" ");
    const wasBluff = wouldBluff(seat);
    layDown(seat, card, words[0]);
    const isLast = hands[seat].length === 0;
    if (isLast && rules.playOn) places[seat] = freePlaces()[0];
    if (isLast && (!rules.playOn || seated().length === 1)) return playLast(seat, move, owed);
    const isMissed = hands[seat].length === 1 && rules.unoPenalty > 0 && words.includes("no-uno");
    const isCaught = isMissed && !unnoticed.includes(missedCalls++);
    if (isCaught) penalize(seat, rules.unoPenalty);
    if (rules.playSeveral && isNumber(card) && !hasDrawn && !isCaught) {
      const more = yield* offer(
        seat,
        hands[seat].filter((held) => face(held) === face(card)),
      );
      if (more) return yield* play(seat, more);
    }
    const isOpen = rules.jumpIn && !isWild(card) && hands[seat].length > 0 && turns < rules.maxTurns;
    for (const other of isOpen ? othersOf(seat) : []) {
      const jump = yield* offer(
        other,
        hands[other].filter((held) => held === card && mayFinishWith(other, held)),
      );
      if (!jump) continue;
      turns++;
      return yield* play(other, jump, owed);
    }
    return seated().length === 1 ? seat : yield* takeEffect(seat, move, owed, wasBluff);
  }

  const chosenBy = (seat, move) => Number(/@(\d)/.exec(move)?.[1] ?? after(seat));
  const victimsOf = (seat, move) =>
    ({ next: [after(seat)], chosen: [chosenBy(seat, move)], all: othersOf(seat) })[effects(top).hits];

  function playLast(seat, move, owed) {
    const { draw: penalty, reverse } = effects(top);
    if (rules.scoring && rules.finalDraw && penalty > 0) {
      if (reverse) direction = -direction;
      for (const victim of victimsOf(seat, move)) draw(victim, owed + penalty);
    }
    finish(seat);
    return seat;
  }

  function* takeEffect(seat, move, owedBefore, wasBluff) {
    const { draw: penalty, hits, skip, reverse } = effects(top);
    const owed = owedBefore + penalty;
    const isSeated = seated().includes(seat);
    if (reverse) direction = -direction;
    if (isSeated) moveHands(seat, top, chosenBy(seat, move));
    if (skip === "next" || (reverse && rules.reverseSkips && isSeated && seated().length === 2))
      forfeits.add(after(seat));
    if (skip === "all") for (const other of othersOf(seat)) forfeits.add(other);
    if (hits === "all") for (const victim of victimsOf(seat, move)) penalize(victim, owed);
    if (owed === 0 || hits === "all") return seat;
    const [victim] = victimsOf(seat, move);
    const mayChallenge = top === "W+4" && rules.wildFour === "challenge" && owedBefore === 0 && isSeated;
    let answer = "accept";
    if (mayChallenge || rules.stacking) {
      if (turns >= rules.maxTurns) return seat;
      const stackable = hands[victim].filter((held) => stacks(victim, held));
      answer = yield table(victim, [
        ...waysToPlay(victim, stackable),
        ...(mayChallenge ? ["challenge"] : []),
        "accept",
      ]);
    }
    if (answer !== "accept" && answer !== "challenge") {
      turns++;
      return yield* play(victim, answer, owed);
    }
    if (answer === "challenge" && wasBluff) {
      penalize(seat, 4);
    } else {
      penalize(victim, answer === "challenge" ? 6 : owed);
      if (rules.drawSkips) forfeits.add(victim);
    }
    return seat;
  }

  function* takeTurn(seat) {
    const playable = hands[seat].filter((card) => plays(seat, card));
    const ways = waysToPlay(seat, playable);
    const move = yield table(seat, ways.length === 0 || rules.voluntaryDraw ? [...ways, "draw"] : ways);
    turns++;
    if (move !== "draw") return yield* play(seat, move);
    if (!canDraw() && ways.length === 0) stuckInARow.add(seat);
    else stuckInARow.clear();
    return yield* drawOnTurn(seat);
  }

  function* drawOnTurn(seat) {
    let card = draw(seat);
    const isWorthDrawingFor = (kind) =>
      matches(kind) && (kind !== "W+4" || allowsWildFour(seat)) && !(rules.numberFinish && effects(kind).discardColor);
    const matchCanCome = () => !rules.unlimitedDeck || deck.some(isWorthDrawingFor);
    while (card && rules.drawToMatch && !isFull(seat) && !plays(seat, card) && matchCanCome()) card = draw(seat);
    knockOutIfFull(seat);
    if (!card || !rules.playDrawn || !seated().includes(seat)) return seat;
    const fitting = (rules.playAnyAfterDraw ? hands[seat] : [card]).filter((held) => plays(seat, held));
    const mustPlay = rules.mustPlayDrawn && fitting.length > 0;
    const mayDraw =
      rules.drawAgain && canDraw() && hands[seat].length < 200 && (rules.voluntaryDraw || fitting.length === 0);
    if (fitting.length === 0 && !mayDraw) return seat;
    const others = mustPlay ? [] : mayDraw ? ["draw", "pass"] : ["pass"];
    const next = yield table(seat, [...waysToPlay(seat, fitting), ...others]);
    if (next === "pass") return seat;
    return next === "draw" ? yield* drawOnTurn(seat) : yield* play(seat, next, 0, true);
  }

  function* playHand(opener) {
    earlierTurns += turns;
    [direction, turns, winner, score, forfeits, stuckInARow] = [1, 0, null, 0, new Set(), new Set()];
    places = seats.map(() => undefined);
    dealAndTurnUp();
    let seat = yield* open(opener);
    while (winner === null && turns < rules.maxTurns && stuckInARow.size < seated().length) {
      seat = after(forfeits.delete(seat) ? seat : yield* takeTurn(seat));
      if (seated().length === 1) finish(seat);
    }
    if (rules.matchTo > 0 && winner !== null) scores[winner] += score;
  }

  let opener = rules.starter === "highest-card" ? highestCard() : first;
  do yield* playHand(rules.starter === "seat-0" ? 0 : opener++ % players);
  while (Math.max(...scores) < rules.matchTo);
  if (rules.matchTo > 0) score = scores[winner];
  yield table(null, []);
}
