<!-- An advanced tile's worth now against its cap, on the tile's lower edge. -->
<script lang="ts">
  import type { Worth } from "../../play/tileWorth";

  const { worth }: { worth: Worth } = $props();
</script>

<span class={["tag", { full: worth.vp === worth.cap }]} data-testid="worth">
  <b>{worth.vp}</b> of {worth.cap}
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
  b {
    color: var(--gold);
  }
  .full {
    box-shadow: 0 0 0 1.5px var(--gold);
  }
</style>
