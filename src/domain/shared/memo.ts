/** Remembering what is worked out from a part of a pack, which never changes. */

export function onceForEach<Part extends object, Result>(workOut: (part: Part) => Result): (part: Part) => Result {
  const known = new WeakMap<Part, Result>();
  return (part) => {
    if (!known.has(part)) known.set(part, workOut(part));
    return known.get(part) as Result;
  };
}
