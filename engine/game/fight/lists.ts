// V8 tells lists of small integers (as `[]` starts), of objects, and of objects with holes (as `map` gives) apart.
// A loop that meets only one sort is faster, so the fight's own lists are all made by these, or by `slice`.

/** An empty list of objects. */
export function emptyList<Item>(): Item[] {
  const list: unknown[] = [undefined];
  list.pop();
  return list as Item[];
}

export const NONE: readonly never[] = emptyList();

export function mapped<Item, Result, Context>(
  items: readonly Item[],
  change: (item: Item, context: Context) => Result,
  context: Context,
): Result[] {
  const results: unknown[] = items.slice();
  for (let at = 0; at < items.length; at++) results[at] = change(items[at]!, context);
  return results as Result[];
}

/** A copy with one more item. Most of these lists are very short, and a literal is far faster than `toSpliced`. */
export function inserted<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const { length } = items;
  if (length === 0) return [item];
  if (length > 3) return items.toSpliced(index, 0, item);
  const longer = length === 1 ? [item, item] : length === 2 ? [item, item, item] : [item, item, item, item];
  for (let at = 0; at < length; at++) longer[at < index ? at : at + 1] = items[at]!;
  return longer;
}

/** A copy without an item. */
export function without<Item>(items: readonly Item[], item: Item): readonly Item[] {
  const index = items.indexOf(item);
  if (index < 0) return items;
  if (items.length <= 2) return items.length === 1 ? NONE : [items[1 - index]!];
  const rest = items.slice();
  removeAt(rest, index);
  return rest;
}

/** Keeps the order, and is much faster than `splice`. */
export function removeAt<Item>(items: Item[], index: number): Item {
  const item = items[index]!;
  for (let at = index + 1; at < items.length; at++) items[at - 1] = items[at]!;
  items.pop();
  return item;
}
