import { letterOf } from "../ui/letters";
import type { Replay } from "./replay.svelte";

/** Controls that have their own use for the arrows. */
const TAKEN = "input, select, textarea, [role=tab], [role=dialog]";

export function stepByKey(replay: Replay, event: KeyboardEvent) {
  const target = event.target as Element;
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest(TAKEN)) return;
  const scrolling = target.matches("[role=log], [role=region]");
  const actions: Record<string, false | (() => void)> = {
    ArrowLeft: () => replay.stepMove(-1),
    ArrowRight: () => replay.stepMove(1),
    ArrowUp: !scrolling && (() => replay.stepTurn(-1)),
    ArrowDown: !scrolling && (() => replay.stepTurn(1)),
    Home: () => replay.go(0),
    End: () => replay.go(Infinity),
    b: () => replay.switchLine(),
  };
  const action = actions[letterOf(event) ?? event.key];
  if (!action) return;
  event.preventDefault();
  action();
}
