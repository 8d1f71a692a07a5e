/** What the browser keeps between visits. Where it refuses to keep anything, the page works until it is closed. */

/** Two servers may share a host under different prefixes. */
const keyOf = (name: string) => `turnkeep:${location.pathname}:${name}`;

export function recall<Value>(name: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // Storage is full or forbidden, and play goes on without it.
  }
}

export function onChangeInOtherTab(name: string, listener: () => void): void {
  addEventListener('storage', ({ key }) => key === keyOf(name) && listener());
}
