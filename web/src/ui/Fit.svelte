<!-- Fills its parent, and shrinks its content when that would not fit. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { align = "center", children }: { align?: "start" | "center" | "end"; children: Snippet } =
    $props();

  let room = $state({ width: 0, height: 0 });
  let need = $state({ width: 0, height: 0 });
  const scale = $derived(Math.min(1, room.width / need.width, room.height / need.height) || 1);
</script>

<span class="room" bind:offsetWidth={room.width} bind:offsetHeight={room.height}>
  <span
    class="content {align}"
    style:scale
    bind:offsetWidth={need.width}
    bind:offsetHeight={need.height}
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
