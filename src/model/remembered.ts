/** A `Map` or a `WeakMap`. */
interface Store<K, V> {
  has(key: K): boolean
  get(key: K): V | undefined
  set(key: K, value: V): unknown
}

/** The value under `key`, made on first use. */
export function remembered<K, V>(store: Store<K, V>, key: K, make: () => V): V {
  if (!store.has(key)) store.set(key, make())
  return store.get(key) as V
}
