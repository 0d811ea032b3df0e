// A CSV file is declared once: its rows and the manual's list of its columns both come from the declaration.
import type { Cell } from "../io/csv.js";
import type { CsvRow, Story } from "./document.js";
import type { Figure } from "./figures.js";

export interface ColumnDescription {
  /** A part in capitals stands for several names, as in `param_NAME`. */
  readonly name: string;
  readonly about: string;
  /** Whether `NAME_low` and `NAME_high` follow it. */
  readonly hasInterval?: boolean;
}

export interface Column<Row> extends ColumnDescription {
  readonly cells: (row: Row) => CsvRow;
}

export interface CsvFile<Source> {
  readonly name: string;
  readonly about: string;
  readonly columns: readonly ColumnDescription[];
  rows(source: Source): CsvRow[];
}

export function column<Row>(name: string, about: string, cell: (row: Row) => Cell): Column<Row> {
  return { name, about, cells: (row) => ({ [name]: cell(row) }) };
}

/** A column that holds the row's property of the same name. */
export function field<Name extends string>(name: Name, about: string): Column<Readonly<Record<Name, Cell>>> {
  return column(name, about, (row) => row[name]);
}

/** Three columns: a figure, and the ends of its interval. */
export function figureColumn<Row>(
  name: string,
  about: string,
  figure: (row: Row) => Figure | null | undefined,
): Column<Row> {
  function cells(row: Row): CsvRow {
    const { value, ci } = figure(row) ?? {};
    return { [name]: value, [`${name}_low`]: ci?.[0], [`${name}_high`]: ci?.[1] };
  }
  return { name, about, hasInterval: true, cells };
}

export function csvFile<Source, Row>(
  name: string,
  about: string,
  rows: (source: Source) => readonly Row[],
  columns: readonly Column<NoInfer<Row>>[],
): CsvFile<Source> {
  const cellsIn = (row: Row): CsvRow => Object.assign({}, ...columns.map((one) => one.cells(row)));
  return { name, about, columns, rows: (source) => rows(source).map(cellsIn) };
}

export function csvTables<Source>(files: readonly CsvFile<Source>[], source: Source): Story["csv"] {
  return Object.fromEntries(files.map((file) => [file.name, file.rows(source)]));
}
