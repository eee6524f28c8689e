<!-- A scrolling page of cards over the sky. Its `.columns` are two stacks of cards, or one on a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<main class="dims-sky">{@render children()}</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 18px;
    max-width: 1120px;
    min-height: 100dvh;
    margin: auto;
    padding: 20px 20px 16px;
    font-size: 15px;
  }
  main > :global(.columns) {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: inherit;
  }
  main > :global(.columns > div) {
    display: grid;
    grid-template-columns: 100%;
    gap: inherit;
  }

  @media (width < 800px) {
    main {
      gap: 12px;
      max-width: 620px;
      padding: 12px 10px;
    }
    main > :global(.columns) {
      grid-template-columns: 100%;
    }
  }
</style>
