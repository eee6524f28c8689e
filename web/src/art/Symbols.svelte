<!-- Every drawing, defined once for the page. `Icon` shows one by its id. -->
<script lang="ts">
  import Characters from "./Characters.svelte";
  import Drifters from "./Drifters.svelte";
  import Emblems from "./Emblems.svelte";
  import Gifts from "./Gifts.svelte";
  import Icons from "./Icons.svelte";
  import Lands from "./Lands.svelte";
  import Minds from "./Minds.svelte";
  import Outlines from "./Outlines.svelte";
  import Paints from "./Paints.svelte";
  import Ranks from "./Ranks.svelte";
  import Scenery from "./Scenery.svelte";
  import Species from "./Species.svelte";
  import Trades from "./Trades.svelte";
  import Worlds from "./Worlds.svelte";
</script>

<svg width="0" height="0" aria-hidden="true">
  <Paints /><Icons /><Outlines /><Emblems />
  <Scenery /><Worlds /><Drifters />
  <Species /><Minds /><Ranks /><Characters />
  <Lands /><Trades /><Gifts />
</svg>

<style>
  svg {
    position: absolute;
  }
  /* Otherwise each icon brings a clip of its own, and every frame pays for some hundreds. */
  :global(symbol) {
    overflow: visible;
  }
</style>
