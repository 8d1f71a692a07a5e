/** Pinned to 1.5.1, which ships no types: 1.6.0 crashes Node.js 20 on loading. */
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean;
}
