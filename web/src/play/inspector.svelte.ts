import type { Action, Mission, Player, Ravager, Strip, Tile } from "../api/types";

/** Something that can be shown large, with its sentence. */
export type Subject = (
  | { kind: "mission"; card: Mission }
  | { kind: "tile"; tile: Tile; boostUp?: boolean }
  | { kind: "tiles"; title: string; tiles: Tile[] }
  | { kind: "strip"; strip: Strip }
  | { kind: "action"; action: Action }
  | { kind: "ravagers"; cards: Ravager[] }
  | { kind: "player"; player: Player }
  | { kind: "text"; title: string }
) & { note?: string };

export interface Inspection {
  anchor: HTMLElement;
  piece: string | null;
  subject: Subject | null;
}

/** The piece under the pointer, the focus or a held finger. */
export class Inspector {
  current = $state.raw<Inspection | null>(null);

  hide(anchor?: HTMLElement) {
    if (!anchor || this.current?.anchor === anchor) this.current = null;
  }
}
