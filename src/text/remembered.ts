/** Computes the value of a key on first use, and keeps it in `values`. */
export function remembered<Key, Value>(values: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!values.has(key)) values.set(key, compute());
  return values.get(key) as Value;
}
