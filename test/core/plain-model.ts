// docs/rules.md written a second time, as plainly as can be: strings and arrays, and no code of the engine's.
const COLORS = { B: "blue", G: "green", R: "red", Y: "yellow" };
const PENALTIES = { "+1": 1, "+2": 2, "+4": 4 };

const face = (card) => card.slice(1);
const colorOf = (card) => COLORS[card[0]];
const isWild = (card) => card[0] === "W";
const isNumber = (card) => /^\d$/.test(face(card));
const rank = (card) => (isNumber(card) ? Number(face(card)) : 0);
const points = (card) => (isNumber(card) ? rank(card) : isWild(card) ? 50 : 20);

/** A generator that yields the table at each decision and at the end, and is sent each move's text. */
export function* plainGame(rules, players, first, chance) {
  const deck = Object.entries(rules.deck).flatMap(([card, copies]) => Array(copies).fill(card));
  const seats = [...Array(players).keys()];
  const forfeits = new Set();
  let [hands, pile, discards, top, color] = [[], [], []];
  let [direction, turns, winner, score, stuckInARow] = [1, 0, null, 0, new Set()];

  const after = (seat) => (seat + direction + players) % players;
  const holdsColor = (seat) => hands[seat].some((card) => colorOf(card) === color);
  const mayFinishWith = (seat, card) => !rules.numberFinish || hands[seat].length > 1 || isNumber(card);
  const isAimed = (card) =>
    (face(card) === "+2" && rules.drawTwoHits === "chosen") || (face(card) === "7" && rules.sevenZero);

  function table(seat, legal) {
    const sorted = hands.map((hand) => hand.toSorted());
    return { seat, legal: legal.toSorted(), hands: sorted, top, color, direction, turns, winner, score };
  }

  function gather() {
    [hands, pile, discards] = [seats.map(() => []), [...deck], []];
  }

  function take() {
    const card = chance.shift();
    if (!pile.includes(card)) throw new Error(`${card} is not in the pile`);
    if (!rules.unlimitedDeck) pile.splice(pile.indexOf(card), 1);
    return card;
  }

  function draw(seat, count = 1) {
    let card = null;
    for (let drawn = 0; drawn < count; drawn++) {
      if (pile.length === 0) [pile, discards] = [discards, []];
      if (pile.length === 0) return null;
      card = take();
      hands[seat].push(card);
    }
    return card;
  }

  function plays(seat, card) {
    if (card === "W+4" && rules.wildFour === "honest") return !holdsColor(seat);
    if (isWild(card) || face(card) === face(top)) return true;
    const onColor = colorOf(card) === color;
    if (!(face(card) in PENALTIES)) return onColor;
    const onNumber = face(top) === face(card).slice(1);
    const onPair = onNumber && "RB".includes(top[0]);
    const where = { match: onColor, number: onColor || onNumber, printed: onColor || onPair, "printed-only": onPair };
    return where[rules.drawCardsOn];
  }

  function waysToPlay(seat, cards) {
    return [...new Set(cards.filter((card) => mayFinishWith(seat, card)))].flatMap((card) => {
      if (isWild(card)) return Object.values(COLORS).map((named) => `${card} ${named}`);
      const targetMatters = hands[seat].length > 1 || (rules.scoring && face(card) === "+2");
      if (!isAimed(card) || players === 2 || !targetMatters) return [card];
      return seats.filter((other) => other !== seat).map((other) => `${card} @${other}`);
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
      if (official ? top !== "W+4" : isNumber(top)) return;
      if (rules.opening === "keep-plus-one" && turned === 0 && face(top) === "+1") return;
      if (!rules.unlimitedDeck) (official ? pile : discards).push(top);
      if (official && pile.every((card) => card === "W+4")) break;
    }
    dealAndTurnUp();
  }

  function* open(seat) {
    if (isWild(top)) color = yield table(seat, Object.values(COLORS));
    if (rules.opening !== "official") return seat;
    draw(seat, PENALTIES[face(top)] ?? 0);
    if (face(top) === "R") direction = -1;
    return isNumber(top) || isWild(top) ? seat : after(seat);
  }

  /** Gives the seat that play goes on from. */
  function* play(seat, move, owedBefore = 0) {
    const [card, ...words] = move.split(" ");
    const aim = words.find((word) => word[0] === "@");
    const victim = aim ? Number(aim.slice(1)) : after(seat);
    const wasBluff = holdsColor(seat);
    const owed = owedBefore + (PENALTIES[face(card)] ?? 0);
    hands[seat].splice(hands[seat].indexOf(card), 1);
    if (!rules.unlimitedDeck) discards.push(top);
    [top, color] = [card, colorOf(card) ?? words[0]];
    stuckInARow.clear();
    if (hands[seat].length === 0) {
      winner = seat;
      if (rules.scoring) draw(victim, owed);
      if (rules.scoring) score = hands.flat().reduce((sum, left) => sum + points(left), 0);
      return seat;
    }
    if (hands[seat].length === 1 && words.includes("no-uno")) draw(seat, rules.unoPenalty);
    if (face(card) === "R") direction = -direction;
    if (face(card) === "S" || (face(card) === "R" && players === 2)) forfeits.add(victim);
    if (rules.sevenZero && face(card) === "7") [hands[seat], hands[victim]] = [hands[victim], hands[seat]];
    if (rules.sevenZero && face(card) === "0") hands = seats.map((to) => hands[(to - direction + players) % players]);
    if (owed === 0) return seat;
    const mayChallenge = card === "W+4" && rules.wildFour === "challenge" && owedBefore === 0;
    let answer = "accept";
    if (mayChallenge || rules.stacking) {
      if (turns >= rules.maxTurns) return seat;
      const stacks = hands[victim].filter((held) => rules.stacking && face(held) === face(card));
      answer = yield table(victim, [...waysToPlay(victim, stacks), ...(mayChallenge ? ["challenge"] : []), "accept"]);
    }
    if (answer !== "accept" && answer !== "challenge") {
      turns++;
      return yield* play(victim, answer, owed);
    }
    if (answer === "challenge" && wasBluff) {
      draw(seat, 4);
    } else {
      draw(victim, answer === "challenge" ? 6 : owed);
      forfeits.add(victim);
    }
    return seat;
  }

  function* takeTurn(seat) {
    const playable = hands[seat].filter((card) => plays(seat, card));
    const ways = waysToPlay(seat, playable);
    const move = yield table(seat, ways.length === 0 || rules.voluntaryDraw ? [...ways, "draw"] : ways);
    turns++;
    if (move !== "draw") return yield* play(seat, move);
    let card = draw(seat);
    if (!card && ways.length === 0) stuckInARow.add(seat);
    else stuckInARow.clear();
    const matchCanCome = () => !rules.unlimitedDeck || deck.some((kind) => plays(seat, kind));
    while (card && rules.drawToMatch && !plays(seat, card) && matchCanCome()) card = draw(seat);
    if (!card || !rules.playDrawn || !plays(seat, card)) return seat;
    const next = yield table(seat, [...waysToPlay(seat, [card]), "pass"]);
    return next === "pass" ? seat : yield* play(seat, next);
  }

  const opener = rules.starter === "random" ? first : highestCard();
  dealAndTurnUp();
  let seat = yield* open(opener);
  while (winner === null && turns < rules.maxTurns && stuckInARow.size < players) {
    seat = after(forfeits.delete(seat) ? seat : yield* takeTurn(seat));
  }
  yield table(null, []);
}
