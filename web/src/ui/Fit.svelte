<!-- Fills its parent, and shrinks its content when that would not fit. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { align = "center", children }: { align?: "start" | "center" | "end"; children: Snippet } =
    $props();

  // Binding offsetWidth would lay the page out again for each new face.
  let room = $state.raw<DOMRectReadOnly>();
  let need = $state.raw<DOMRectReadOnly>();
  const scale = $derived(
    room && need && Math.min(room.width / need.width, room.height / need.height),
  );
</script>

<span class="room" bind:contentRect={room}>
  <span
    class="content {align}"
    style:scale={scale && scale < 1 ? scale : null}
    bind:contentRect={need}
  >
    {@render children()}
  </span>
</span>

<style>
  .room {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
  }
  .content {
    position: absolute;
    top: 50%;
    display: flex;
    align-items: center;
    width: max-content;
  }
  .start {
    left: 0;
    translate: 0 -50%;
    transform-origin: left;
  }
  .center {
    left: 50%;
    translate: -50% -50%;
  }
  .end {
    right: 0;
    translate: 0 -50%;
    transform-origin: right;
  }
</style>
