/** The engine's events, as one viewer is sent them. A card's id is there only if they may know it. */
import type { Scene, View } from "../api/types";

type AnyEvent = Scene["events"][number];

export type Kind = AnyEvent["kind"];
export type GameEvent<K extends Kind = Kind> = {
  [k in K]: Extract<AnyEvent, { kind: k }> & { kind: k };
}[K];

/** The keys of an event's `goods`, which the generated types give only as strings. */
export type Good = "resource" | "debris" | "ship" | "robot" | "ravager-card";

/** A step from one position to the next. Played `backwards`, it goes from `after` to `before`. */
export interface Change {
  before: View;
  after: View;
  events: GameEvent[];
  backwards: boolean;
}
