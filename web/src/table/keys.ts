const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** The left and right arrows go round the controls that play, which Tab reaches only slowly. */
export function stepThroughMoves(event: KeyboardEvent) {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
  if ((event.target as Element).closest("input, select, textarea, [role=tab]")) return;
  const controls = [...document.querySelectorAll<HTMLElement>("[data-move]")];
  const from = controls.indexOf(document.activeElement as HTMLElement);
  controls.at(from < 0 ? Math.min(step, 0) : (from + step) % controls.length)?.focus();
  event.preventDefault();
}
