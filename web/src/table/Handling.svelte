<!-- The layer on which a piece is dragged, and a press is ringed until its result comes. -->
<script lang="ts">
  import { lastPress } from "../play/clicks";
  import { allowDragging } from "../play/dragging";
  import { getTable } from "../play/table.svelte";

  const table = getTable();
  let pressed = $state.raw<DOMRect | null>(null);

  function onclick({ target, detail }: MouseEvent) {
    const control = (target as Element).closest<HTMLElement>(".layout button");
    if (!table.busy || !control) return;
    pressed ??= lastPress();
    // If it goes while it has the focus, a browser lays the half-changed table out once more.
    // A key's click has no `detail`, and keeps the focus.
    if (detail && control.matches(".piece, [data-spot^='button:']")) control.blur();
  }

  $effect.pre(() => {
    if (!table.busy) pressed = null;
  });
</script>

<svelte:window {onclick} />

<div class="layer painted" aria-hidden="true" {@attach (layer) => allowDragging(table, layer)}>
  {#if pressed}
    {const scale = $derived(table.stage.scale)}
    <span
      data-testid="pressed"
      style:left="{pressed.x / scale}px"
      style:top="{pressed.y / scale}px"
      style:width="{pressed.width / scale}px"
      style:height="{pressed.height / scale}px"
    ></span>
  {/if}
</div>

<style>
  .layer {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 40;
    pointer-events: none;
  }
  span {
    position: absolute;
    border-radius: 10px;
    box-shadow: 0 0 0 3px var(--gold);
    background: #ffffff30;
    will-change: opacity;
  }
  /* A dragged piece hangs above the pointer, so that its place can be seen. */
  .layer > :global(div) {
    position: absolute;
    transform: translate(-50%, -90%);
    transform-origin: 0 0;
    opacity: 0.9;
    will-change: transform;
  }
</style>
