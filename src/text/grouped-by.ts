/** Each item under its key or each of its keys, in the items' order. An item without a key is left out. */
export function groupedBy<Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => string | Iterable<string> | undefined,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const keys = keysOf(item) ?? [];
    for (const key of typeof keys === 'string' ? [keys] : keys) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
