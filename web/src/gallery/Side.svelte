<!-- A face beside its sentence. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { isWordy } from "../play/text";

  const { title, text, children }: { title?: string; text: string; children: Snippet } = $props();
</script>

<div class={["side", { wordy: isWordy(text) }]}>
  <div class="face" aria-hidden="true">{@render children()}</div>
  <div class="words">
    {#if title}<h3><bdi>{title}</bdi></h3>{/if}
    <p>{text}</p>
  </div>
</div>

<style>
  .side {
    display: flex;
    align-items: start;
    gap: 12px;
  }
  .wordy {
    flex-direction: column;
  }
  .face {
    flex: none;
  }
  .words {
    align-self: center;
    overflow-wrap: anywhere;
  }
  h3 {
    margin-bottom: 2px;
    font-size: 16px;
  }
  p {
    color: var(--soft);
  }
</style>
