/** Remembering what is worked out from an object that never changes, such as a part of a pack, for as long as it lives. */

export function onceForEach<Part extends object, Result>(workOut: (part: Part) => Result): (part: Part) => Result {
  const known = new WeakMap<Part, Result>();
  return (part) => {
    const earlier = known.get(part);
    if (earlier !== undefined) return earlier;
    const result = workOut(part);
    known.set(part, result);
    return result;
  };
}
