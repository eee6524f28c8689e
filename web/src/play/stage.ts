/**
 * How the table is laid out. `upright` and `sideways` are a phone's, and a tablet shows two tabs.
 */
export type Layout = "desktop" | "tablet" | "upright" | "sideways";

/** The least room that the desktop layout needs, before it is scaled. */
const DESKTOP = { width: 1440, height: 860 };
/** The height of its prompt, which grows with the text. */
const PROMPT = 54;
const NARROWEST_PHONE = 360;
/** The width of a panel beside the table. */
const SIDE = 360;

function layoutFor(width: number, height: number): Layout {
  if (width >= 1200 && height >= 520 && width > height * 1.1) return "desktop";
  if (width >= 2 * NARROWEST_PHONE + 20 && height >= 520) return "tablet";
  return width >= 620 && width > height ? "sideways" : "upright";
}

/**
 * Returns the stage's scale. Layouts with tabs scroll rather than shrink, to keep targets at 40 px.
 */
function scaleFor(
  layout: Layout,
  width: number,
  height: number,
  side: number,
  text: number,
): number {
  const growth = (wide: number, tall: number) => Math.max(1, Math.min(width / wide, height / tall));
  if (layout === "sideways") return 1;
  if (layout === "upright") return Math.min(width / NARROWEST_PHONE, growth(390, 844));
  if (layout === "tablet") return width > height ? growth(1024, 740) : growth(768, 960);
  const across = Math.min((width - side) / DESKTOP.width, width / (DESKTOP.width + side));
  return Math.min(across, height / (DESKTOP.height + PROMPT * (text - 1)));
}

/**
 * Chooses the layout for a window, and scales it to fill what a panel at its side leaves. `text` is
 * the factor of the player's text size.
 */
export function stageFor(width: number, height: number, drawer: boolean, aside: boolean, text = 1) {
  const layout = layoutFor(width, height);
  const flanked = layout === "desktop" ? drawer || aside : layout === "tablet" && drawer;
  // Larger text needs a wider panel, which only a desktop has room for.
  const panel = layout === "desktop" ? SIDE * (1 + (text - 1) / 2) : SIDE;
  const scale = scaleFor(layout, width, height, flanked ? panel : 0, text) || 1;
  /** The side panel's own scale, which keeps it readable while the table shrinks. */
  const zoom = Math.max(1, 1 / scale);
  const side = flanked ? panel * zoom : 0;
  return { layout, scale, zoom, side, width: width / scale, height: height / scale };
}
