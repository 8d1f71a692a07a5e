/** What kind of device and browser the page is running in. */

/** In order, because most browsers also claim to be the ones after them. */
const BROWSERS: [RegExp, string][] = [
  [/Edg(A|iOS)?\//, 'Edge'],
  [/OPR\//, 'Opera'],
  [/SamsungBrowser/, 'Samsung Internet'],
  [/Firefox|FxiOS/, 'Firefox'],
  [/Chrome|CriOS/, 'Chrome'],
  [/Safari/, 'Safari'],
];
const SYSTEMS: [RegExp, string][] = [
  [/iPhone/, 'iPhone'],
  [/Android/, 'Android'],
  [/Windows/, 'Windows'],
  [/Macintosh/, 'Mac'],
  [/CrOS/, 'ChromeOS'],
  [/Linux/, 'Linux'],
];

const firstMatch = (names: [RegExp, string][]) => names.find(([pattern]) => pattern.test(navigator.userAgent))?.[1];

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIpad = () =>
  /iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isAppleMobile = (): boolean => isIpad() || /iPhone/.test(navigator.userAgent);

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** Such as "Firefox on Android". */
export function deviceLabel(): string {
  const program = isInstalled() ? 'The app' : (firstMatch(BROWSERS) ?? 'A browser');
  const system = isIpad() ? 'iPad' : firstMatch(SYSTEMS);
  return system ? `${program} on ${system}` : program;
}
