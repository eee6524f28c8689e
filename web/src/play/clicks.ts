/** Wraps a click handler so that a double click counts once, even if the control has changed. */
export function single(handler: (event: MouseEvent & { currentTarget: HTMLElement }) => void) {
  return (event: MouseEvent & { currentTarget: HTMLElement }) => {
    if (event.detail !== 2) handler(event);
  };
}
