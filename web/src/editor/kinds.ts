/** How the editor treats each kind of face. */
import type { Form } from "./forms";

type Kind = Form["kind"];

/** Those that have no fellow to be copied to. */
export const ONE_OF_A_KIND: Kind[] = ["hal-chart", "actions", "prices", "name"];

/** Those whose icons are faint while they are ours. */
export const BUILT_FROM_ICONS: Kind[] = ["mission", "starting-tile", "tile", "bonus"];

/** Returns whether a face is drawn apart from its controls. */
export const isPictured = (kind: Kind) => kind !== "strip" && !ONE_OF_A_KIND.includes(kind);
