<!-- Stands for Missions in space (a hex) or ejected ones (a card with the eject arrow). -->
<script lang="ts">
  import type { Colour } from "../api/types";

  const { where, colour }: { where: "space" | "ejected"; colour?: Colour } = $props();
</script>

<svg class="drawing {colour ?? 'any'}" viewBox="0 0 24 24" aria-hidden="true">
  {#if where === "space"}
    <path d="m12 0 10.5 6v12L12 24 1.5 18V6z" />
    {#if colour}
      <use href="#{colour}" x="7" y="7" width="10" height="10" />
    {:else}
      <path class="flag" d="M7.5 5.5h10L15.3 9l2.2 3.5H9.3V19H7.5z" />
    {/if}
  {:else}
    <rect x="3" width="18" height="24" rx="3" />
    {#if colour}
      <use href="#{colour}" x="7.5" y="2" width="9" height="9" />
    {:else}
      <path class="flag" d="M8 2h9l-2 3 2 3H9.6v3H8z" />
    {/if}
    <use href="#neutralization" x="6.5" y="12" width="11" height="11" />
  {/if}
</svg>

<style>
  svg {
    color: var(--ink);
    fill: var(--c);
  }
  .any {
    --c: var(--text);
  }
  .flag {
    fill: var(--ink);
  }
</style>
