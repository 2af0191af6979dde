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
export function appended<Item>(items: readonly Item[], item: Item): Item[] {
  switch (items.length) {
    case 0:
      return [item];
    case 1:
      return [items[0]!, item];
    case 2:
      return [items[0]!, items[1]!, item];
    case 3:
      return [items[0]!, items[1]!, items[2]!, item];
    default:
      return items.toSpliced(items.length, 0, item);
  }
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
