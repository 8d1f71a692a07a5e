/** Event handlers that report when the mouse or the keyboard's focus is on a control. A finger does not point. */

export function pointingHandlers(onPoint: (isOn: boolean) => void) {
  return {
    onPointerEnter: ({ pointerType }: PointerEvent) => pointerType === 'mouse' && onPoint(true),
    onPointerLeave: () => onPoint(false),
    onFocus: ({ target }: FocusEvent) => target instanceof Element && target.matches(':focus-visible') && onPoint(true),
    onBlur: () => onPoint(false),
  };
}
