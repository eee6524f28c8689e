<!-- The layer over the table on which pieces fly. It never takes a click. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { getTable } from "../play/table.svelte";
  import { Accompanist } from "../sound/accompanist";
  import { tableSounds, wake } from "../sound/speaker";
  import { Animator } from "./animator.svelte";
  import Ghost from "./Ghost.svelte";
  import HalsCard from "./HalsCard.svelte";

  const table = getTable();
  const { playback } = table;

  const accompanist = new Accompanist();
  let animator = $state.raw<Animator>();

  function direct(layer: HTMLElement) {
    const own = (animator = new Animator(table, layer));
    playback.onchange = (change) => {
      own.play(change);
      accompanist.follow(playback.hurrying ? null : change);
    };
    return () => {
      own.stop();
      accompanist.hush();
    };
  }

  function readySound() {
    if (tableSounds.value) wake();
  }

  // The press that opened the table may count.
  onMount(readySound);

  function onvisibilitychange() {
    if (!document.hidden) return;
    skip();
    accompanist.hush();
  }

  // Whoever plays on has seen enough, and the next position needs the time.
  $effect(() => {
    if (table.busy) animator?.stop();
  });

  function skip() {
    if (playback.caption) playback.skip();
  }

  /**
   * Skips on a click. It runs after the clicked control, so it cannot play a move that it uncovers.
   */
  function onclick({ detail, target }: MouseEvent) {
    // The second click of a double one belongs to the move that the first made.
    if (detail < 2 && !isAside(target)) skip();
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, target } = event;
    const held = event.repeat || event.altKey || event.ctrlKey || event.metaKey || key === "Shift";
    if (!playback.caption || held || isAside(target)) return;
    if (key === "Enter" || key === " ") {
      // On a control it becomes a click. Elsewhere it must not reach one that takes the focus.
      if (target instanceof Element && target.closest("button, a")) return;
      event.preventDefault();
    }
    skip();
  }

  /**
   * Returns whether the target is in the chat, the rules or a menu, where a press should not skip.
   */
  const isAside = (target: EventTarget | null) =>
    target instanceof Element &&
    !!target.closest("input, textarea, select, label, aside, [aria-expanded]");
</script>

<svelte:window
  {onclick}
  {onkeydown}
  onpointerup={readySound}
  onkeyup={readySound}
  onresize={() => animator?.stop()}
/>
<svelte:document {onvisibilitychange} />

<div class="painted" aria-hidden="true" data-version={table.state.version} {@attach direct}>
  {#if table.phone && playback.events.some(({ kind }) => kind === "hal-card")}<HalsCard />{/if}
  {#each animator?.ghosts ?? [] as ghost (ghost)}
    <Ghost {ghost} ondone={() => animator?.dismiss(ghost)} />
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 9;
    contain: strict;
    pointer-events: none;
  }
</style>
