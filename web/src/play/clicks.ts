/** A long press counts as the first of two taps, though it clicks nothing. */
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
