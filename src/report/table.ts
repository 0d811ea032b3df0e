import type { Table } from "./document.js";
import { NO_FIGURE } from "./figures.js";

/** A column's title, and its text for an item, if there is any. */
export type TableColumn<Item> = readonly [title: string, text: (item: Item) => string | false | null | undefined];

/** A row for each item: its `labels`, and then its `figures`. A column of figures that no item has is left out. */
export function tabulate<Item>(
  items: readonly Item[],
  labels: readonly TableColumn<NoInfer<Item>>[],
  figures: readonly TableColumn<NoInfer<Item>>[],
): Table {
  const columns = [...labels, ...figures.filter(([, text]) => items.some(text))];
  return {
    head: columns.map(([title]) => title),
    rows: items.map((item) => columns.map(([, text]) => text(item) || NO_FIGURE)),
    textColumns: labels.length,
  };
}
