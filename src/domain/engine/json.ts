/** Copying and comparing the plain JSON that states and actions are made of. */

/** A deep copy. Several times quicker than `structuredClone`, because it expects only JSON. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let at = 0; at < items.length; at++) if (typeof items[at] === 'object') items[at] = copyJson(items[at]);
    return items as Value;
  }
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyJson(copy[key]);
  }
  return copy;
}

/** Whether two values are equal, whatever the order of their keys. Recursion follows `known`, so `other` may be untrusted. */
export function sameJson(known: unknown, other: unknown): boolean {
  if (typeof known !== 'object' || typeof other !== 'object' || known === null || other === null)
    return known === other;
  if (Array.isArray(known))
    return (
      Array.isArray(other) && known.length === other.length && known.every((item, at) => sameJson(item, other[at]))
    );
  const [left, right] = [known as Record<string, unknown>, other as Record<string, unknown>];
  const keys = Object.keys(left);
  return keys.every((key) => sameJson(left[key], right[key])) && keys.length === Object.keys(right).length;
}

/** JSON with every object's keys sorted, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item !== 'object' || item === null || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(item).sort(([left], [right]) => (left < right ? -1 : 1)));
  });
}
