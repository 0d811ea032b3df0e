/** Every limit on input. The reference shows each with its comment. */
export const LIMITS = {
  gamesPerTable: 1e12, // games at one table; counts and game numbers are exact up to here
  gamesPerCommand: 1e15, // games in all
  players: 10, // seats at a table
  entrants: 200, // strategies in a tournament
  folderEntries: 1000, // files in a folder of bots or scenarios, or console programs in one `verify`
  tables: 20_000, // tables in a tournament, for each rule set
  sweepCells: 1000, // cells in a sweep
  tournamentSeats: 4, // seats at a tournament's table
  chunkGames: 1_000_000, // games that a worker takes at once
  generations: 1000, // generations in `tune`
  population: 1000, // candidates in a generation
  tunedValues: 300, // parameters that one `tune` adjusts, counting each choice as one
  trainingGames: 1e9, // games that `train` learns from, or confirms on
  baselineGames: 100_000, // games for each rule set in `baseline save` and `check`
  timeoutMilliseconds: 3_600_000, // milliseconds in `--move-timeout` or `--load-timeout`
  workers: 256, // threads
  concurrency: 1000, // games that one worker keeps going
  envs: 16_384, // games that one environment steps together
  envPrograms: 64, // processes of the programs that one environment plays against
  deckCards: 1000, // cards in a deck, or in a scenario's hand or pile
  handSize: 100, // cards dealt to a player
  drawAgainHand: 200, // cards in a hand at which `drawAgain` allows no further draw
  maxTurns: 100_000, // turns in a game
  inventedKinds: 64, // kinds of card that a rule set invents; a coloured face counts as four
  cardPenalty: 100, // cards that an invented card makes its victim draw
  cardPoints: 1000, // points that an invented card is worth
  matchPoints: 10_000, // points that win a match
  matchHands: 1000, // hands in a match, which then ends unfinished
  userFacts: 100, // facts that your own files define
  factValues: 1000, // different values of a fact that is a label, or that is named in `--by`
  factSize: 1e8, // the size of a number that a fact gives
  factTables: 5000, // tables in a tournament that counts facts
  foundGames: 100_000, // games that `find` lists
  analyzedGames: 10_000, // games that `analyze` judges at once
  worstDecisions: 100, // worst decisions that `analyze` shows for each player
  analysisSamples: 1_000_000, // imagined games for each move that `analyze` tries
  expressionLength: 1000, // characters in `--where` or `--sort`
  seedLength: 200, // characters in a seed
  nameLength: 200, // characters in a name; the rest is cut
  params: 100, // parameters of a strategy
  dataFileBytes: 1024 * 1024, // bytes in a rule file, a scenario file or a tuned file
  dataValues: 200_000, // values in a YAML or JSON file, counting each use of an alias
  dataDepth: 20, // levels of nesting in a YAML or JSON file
  ruleFiles: 10, // rule files that extend one another
  typedLineLength: 10_000, // characters in an answer at the console
  webMessageBytes: 1024, // bytes in a message from the browser game
  resultFileBytes: 256 * 1024 * 1024, // bytes in a stored result
  ladderCodeBytes: 1024 * 1024 * 1024, // bytes in the files that a ladder copies for one entrant
  lineLength: 64 * 1024 * 1024, // characters in a line of a record, a baseline or a log, not counting a trace
  botReplyBytes: 64 * 1024, // bytes in a program's answer
  botOutputBytes: 256 * 1024, // bytes that the bots of one thread, or a console program between two tables, may print
  botMemoryMegabytes: 512, // megabytes of heap for a thread that runs strategy files; with buffers, twice that
} as const;
