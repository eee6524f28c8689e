<!-- Every drawing, defined once for the page. `Icon` shows one by its id. -->
<script lang="ts">
  import Icons from "./Icons.svelte";
  import Outlines from "./Outlines.svelte";
  import Paints from "./Paints.svelte";
  import Scenery from "./Scenery.svelte";
</script>

<svg width="0" height="0" aria-hidden="true"><Paints /><Icons /><Outlines /><Scenery /></svg>

<style>
  svg {
    position: absolute;
  }
  /* Otherwise each icon brings a clip of its own, and every frame pays for some hundreds. */
  :global(symbol) {
    overflow: visible;
  }
</style>
