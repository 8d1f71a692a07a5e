/** Narrows a value that a script cannot continue without, such as the result of a lookup. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Could not find ${what}`);
  return value;
}
