// How a verdict names its table.

export const atTable = (seats: number): string => `at a table of ${seats}`;

export const copiesText = (strategy: string, copies: number): string =>
  copies > 1 ? `${copies} copies of ${strategy}` : strategy;
