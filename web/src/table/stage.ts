/** The sizes that the two layouts are drawn for. */
const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };

/** Chooses the layout for a window, and how much to scale it so that it fills the window. */
export function stageFor(width: number, height: number) {
  const phone = width < 900 || width < height;
  const across = width / (phone ? PHONE : DESKTOP).width;
  // A short phone scrolls its tabs. Shrinking them would make the pieces too small to touch.
  const down = phone ? Math.max(1, height / PHONE.height) : height / DESKTOP.height;
  const scale = Math.min(across, down);
  return { phone, scale, width: width / scale, height: height / scale };
}
