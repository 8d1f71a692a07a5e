/** Caches for functions whose result never changes. */

export function getOrInsert<Key, Value>(cache: Map<Key, Value>, key: Key, compute: (key: Key) => Value): Value {
  if (!cache.has(key)) cache.set(key, compute(key));
  return cache.get(key) as Value;
}

/** For a function of an immutable object, such as part of a pack. A result is kept until its object is garbage collected. */
export function memoize<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const cache = new WeakMap<Key, Result>();
  return (key) => {
    const cached = cache.get(key);
    if (cached !== undefined) return cached;
    const result = compute(key);
    cache.set(key, result);
    return result;
  };
}

/** Results are kept for as long as the returned function is, so it should be short-lived. */
export function memoizeByText<Result>(compute: (text: string) => Result): (text: string) => Result {
  const cache = new Map<string, Result>();
  return (text) => getOrInsert(cache, text, compute);
}
