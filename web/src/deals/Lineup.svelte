<!-- The shields of those who will play a game, with Hal's if there is one seat. -->
<script lang="ts">
  import Avatar from "../pieces/Avatar.svelte";
  import { halsColour, liveriesOf } from "../play/factions";
  import { myLook } from "../settings/look";

  const { kinds, size }: { kinds: string[]; size: number } = $props();

  const liveries = $derived(
    liveriesOf(kinds.map((kind) => ({ kind, look: kind === "human" ? myLook() : {} }))),
  );
</script>

<span class="row" style:--hal="var(--{halsColour(liveries)})">
  {#each liveries as { colour, emblem }, n (n)}
    <Avatar faction={colour} {emblem} kind={kinds[n]} {size} />
  {/each}
  {#if kinds.length === 1}<Avatar faction="hal" {size} />{/if}
</span>

<style>
  span {
    flex: none;
    gap: 10px;
  }
</style>
