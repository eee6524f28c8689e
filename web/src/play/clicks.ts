/**
 * Taps further apart than this are not a double tap, even if the browser counts a long press as
 * one.
 */
const DOUBLE_TAP_MS = 400;

let lastClick = -Infinity;

/** Wraps a click handler so that a double click counts once, even if the control has changed. */
export function single(handler: (event: MouseEvent & { currentTarget: HTMLElement }) => void) {
  return (event: MouseEvent & { currentTarget: HTMLElement }) => {
    const tapped = event instanceof PointerEvent && event.pointerType === "touch";
    const afresh = tapped && event.timeStamp - lastClick > DOUBLE_TAP_MS;
    lastClick = event.timeStamp;
    if (event.detail !== 2 || afresh) handler(event);
  };
}

/** How far from a control, in pixels, a second tap that is meant for it may land. */
const STRAY_PX = 24;

let lastPressed: DOMRect | null = null;

/** Remembers where the pressed control is. Call it before the control hears the click, and goes. */
export function notePress({ target, x, y }: MouseEvent) {
  const control = (target as Element).closest("button, a");
  lastPressed = control?.getBoundingClientRect() ?? new DOMRect(x, y);
}

/** Returns where the last control that was pressed lay as it was pressed. */
export const lastPress = () => lastPressed;

/** Returns whether one more tap on the last control that was pressed could land in this box. */
export function isUnderLastPress({ left, top, right, bottom }: DOMRect): boolean {
  if (!lastPressed) return false;
  const across = Math.max(left - lastPressed.right, lastPressed.left - right);
  const down = Math.max(top - lastPressed.bottom, lastPressed.top - bottom);
  return Math.max(across, down) < STRAY_PX;
}
