/** Values kept in `localStorage`. If it is unavailable, the page still works until it is closed. */

/** Two servers may share a host under different prefixes. */
const keyOf = (name: string) => `turnkeep:${location.pathname}:${name}`;

export function loadStored<Value>(name: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}

export function saveStored(name: string, value: unknown): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // Storage is full or blocked. The page works without it.
  }
}

export function onChangeInOtherTab(name: string, listener: () => void): void {
  addEventListener('storage', ({ key }) => key === keyOf(name) && listener());
}
