<script lang="ts">
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import Mark from "./Mark.svelte";
  import { getReplay } from "./replay.svelte";

  const table = getTable();
  const replay = getReplay();

  const STEPS = [
    { to: "start", id: "end", back: true, step: () => replay.go(0) },
    { to: "previous-turn", id: "turn", back: true, step: () => replay.stepTurn(-1) },
    { to: "previous-move", id: "move", back: true, step: () => replay.stepMove(-1) },
    { to: "next-move", id: "move", back: false, step: () => replay.stepMove(1) },
    { to: "next-turn", id: "turn", back: false, step: () => replay.stepTurn(1) },
    { to: "end", id: "end", back: false, step: () => replay.go(Infinity) },
  ] as const;

  function isSpent(id: string, back: boolean) {
    const { index, better } = replay.place;
    if (better === null) return index === (back ? 0 : replay.final.played);
    return id === "move" && !back && better === replay.turn?.line.length;
  }
</script>

<div class={{ narrow: table.narrow }} role="group" aria-label={t("review-steps")}>
  {#each STEPS as { to, id, back, step } (to)}
    <button
      class={["button quiet", id]}
      aria-label={t("review-step", { to })}
      title={t("review-step-tip", { to })}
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
