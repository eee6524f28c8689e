<!-- One bot's face, on a neck and shoulders in the colour of its `coat`, or else on its own. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Snippet } from "svelte";

  const { bot, coat, children }: { bot: string; coat?: string; children: Snippet } = $props();
</script>

<symbol
  id="face-{bot}"
  viewBox="-32 -32 64 64"
  stroke="#0a0c22"
  stroke-width="1.5"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  {#if coat}
    <path d="M-6 14h12v12h-12z" fill="#4a5878" />
    <path d="M11 24Q18 25 19 32H-19Q-18 25-11 24Z" fill={coat} />
  {/if}
  {@render children()}
</symbol>
