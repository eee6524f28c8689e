<!-- An advanced tile's worth now against its cap, on the tile's lower edge. -->
<script lang="ts">
  import { msg } from "../../language/messages";
  import Rich from "../../language/Rich.svelte";
  import type { Worth } from "../../play/tileWorth";

  const { worth }: { worth: Worth } = $props();
</script>

<span class={["tag", { full: worth.vp === worth.cap }]} data-testid="worth">
  <Rich message={msg("worth-tag", { vp: worth.vp, cap: worth.cap })} />
</span>

<style>
  span {
    position: absolute;
    bottom: calc(var(--t) * 0.2 - 18px);
    left: 50%;
    z-index: 1;
    padding: 1px 5px 2px;
    translate: -50%;
  }
  span :global(b) {
    color: var(--gold);
  }
  .full {
    box-shadow: 0 0 0 1.5px var(--gold);
  }
</style>
