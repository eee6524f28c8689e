/** Puts a focus that has been lost where the page marks `data-focus-home`. */
export function rescueFocus() {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>("[data-focus-home]")?.focus();
}

/** Takes the focus into a panel as it opens, and gives it back if it is still there as it closes. */
export function borrowFocus(panel: HTMLElement) {
  const before = document.activeElement;
  (panel.querySelector<HTMLElement>("[data-autofocus]") ?? panel).focus({ preventScroll: true });
  return () => {
    // What lies under a dialog is still inert as the dialog goes.
    requestAnimationFrame(() => {
      if (before instanceof HTMLElement && document.activeElement === document.body) before.focus();
      rescueFocus();
    });
  };
}
