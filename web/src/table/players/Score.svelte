<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Count from "../../pieces/Count.svelte";
  import Icon from "../../ui/Icon.svelte";

  const { vp, size = 22, spot }: { vp: number; size?: number; spot?: string | null } = $props();
</script>

<div style:--num="{size + 1}px">
  <Count n={vp} label={t("board-vp-label")} {spot}><Icon id="vp-star" {size} /></Count>
</div>

<style>
  div {
    color: var(--vp);
  }
</style>
