<script lang="ts">
  import { getTable } from "../play/table.svelte";
  import Mark from "./Mark.svelte";
  import { getReplay } from "./replay.svelte";

  const table = getTable();
  const replay = getReplay();

  const STEPS = [
    { name: "Start", key: "Home", id: "end", back: true, step: () => replay.go(0) },
    { name: "Previous turn", key: "↑", id: "turn", back: true, step: () => replay.stepTurn(-1) },
    { name: "Previous move", key: "←", id: "move", back: true, step: () => replay.stepMove(-1) },
    { name: "Next move", key: "→", id: "move", back: false, step: () => replay.stepMove(1) },
    { name: "Next turn", key: "↓", id: "turn", back: false, step: () => replay.stepTurn(1) },
    { name: "End", key: "End", id: "end", back: false, step: () => replay.go(Infinity) },
  ] as const;

  function isSpent(id: string, back: boolean) {
    const { index, better } = replay.place;
    if (better === null) return index === (back ? 0 : replay.final.played);
    return id === "move" && !back && better === replay.turn?.line.length;
  }
</script>

<div class={{ narrow: table.narrow }} role="group" aria-label="Step through the game">
  {#each STEPS as { name, key, id, back, step } (name)}
    <button
      class={["button quiet", id]}
      aria-label={name}
      title="{name} ({key})"
      aria-disabled={isSpent(id, back)}
      onclick={step}
    >
      <Mark {id} {back} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1 0 auto;
    gap: 4px;
  }
  button {
    flex: 1 0 auto;
    width: 44px;
    padding: 0;
  }
  .move {
    width: 64px;
  }
  .narrow button {
    width: 40px;
  }
  .narrow .move {
    flex-grow: 6;
  }
  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
</style>
