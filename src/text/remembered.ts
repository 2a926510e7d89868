interface Store<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** Computes the value of a key on first use, and keeps it in `values`. */
export function remembered<Key, Value>(values: Store<Key, Value>, key: Key, compute: () => Value): Value {
  if (!values.has(key)) values.set(key, compute());
  return values.get(key) as Value;
}
