// Our own, because the libraries' Cholesky factors give up on the nearly singular matrices of a long tuning.
export type Matrix = number[][];

export function squareMatrix(size: number, entryAt: (row: number, column: number) => number = () => 0): Matrix {
  return Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => entryAt(row, column)));
}

export function dot(a: readonly number[], b: readonly number[], length = a.length): number {
  let sum = 0;
  for (let index = 0; index < length; index++) sum += a[index] * b[index];
  return sum;
}

/** The lower triangle L with L Lᵀ equal to a symmetric, positive definite matrix. */
export function cholesky(matrix: Matrix): Matrix {
  const lower = squareMatrix(matrix.length);
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column <= row; column++) {
      const rest = matrix[row][column] - dot(lower[row], lower[column], column);
      // Rounding can take a tiny pivot below zero.
      const pivot = Math.max(rest, Number.EPSILON * matrix[row][row]);
      lower[row][column] = row === column ? Math.sqrt(pivot) : rest / lower[column][column];
    }
  }
  return lower;
}

/** The x with L x = vector. */
export function solveLower(lower: Matrix, vector: readonly number[]): number[] {
  const x = [...vector];
  for (let row = 0; row < x.length; row++) x[row] = (x[row] - dot(lower[row], x, row)) / lower[row][row];
  return x;
}

/** The x with L Lᵀ x = vector. */
export function solve(lower: Matrix, vector: readonly number[]): number[] {
  const x = solveLower(lower, vector);
  for (let row = x.length - 1; row >= 0; row--) {
    for (let later = row + 1; later < x.length; later++) x[row] -= lower[later][row] * x[later];
    x[row] /= lower[row][row];
  }
  return x;
}
