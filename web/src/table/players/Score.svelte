<script lang="ts">
  import Count from "../../pieces/Count.svelte";
  import Icon from "../../ui/Icon.svelte";

  const { vp, size = 22, spot }: { vp: number; size?: number; spot?: string | null } = $props();
</script>

<div style:--num="{size + 1}px">
  <Count n={vp} label="Victory points" {spot}><Icon id="vp-star" {size} /></Count>
</div>

<style>
  div {
    color: var(--vp);
  }
</style>
