<!-- A few words on one line, which shrink if their place is too narrow for them. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    text?: string;
    children?: Snippet;
  }
  const { text, children }: Props = $props();

  let room = $state.raw<DOMRectReadOnly>();
  let need = $state.raw<DOMRectReadOnly>();
  const scale = $derived(room && need && room.width < need.width ? room.width / need.width : null);
</script>

<span class="room" bind:contentRect={room}>
  <span style:scale bind:contentRect={need}>{text}{@render children?.()}</span>
</span>

<style>
  .room {
    display: flex;
    justify-content: center;
    width: fit-content;
    min-width: 0;
    max-width: 100%;
    overflow-x: clip;
  }
  .room > span {
    flex: none;
    white-space: nowrap;
  }
</style>
