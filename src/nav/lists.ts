/** Adds to the list that a map holds under a key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (lists.get(key)?.push(item) === undefined) lists.set(key, [item]);
}
