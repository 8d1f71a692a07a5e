/** Moves the keyboard's focus to a part of the page that has just appeared. */
import { useLayoutEffect, useRef } from 'preact/hooks';

export function useFocusOnMount<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useLayoutEffect(() => target.current?.focus(), []);
  return target;
}
