<!-- A picture and a number. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language/language.svelte";

  interface Props {
    n: number;
    label: string;
    spot?: string | null;
    children: Snippet;
  }
  const { n, label, spot, children }: Props = $props();
</script>

<span class="count" role="img" aria-label={t("counter-label", { name: label, n })} data-spot={spot}>
  {@render children()}
  <span class="num">{n}</span>
</span>

<style>
  .count {
    display: flex;
    align-items: center;
    gap: var(--gap, 3px);
  }
  .num {
    min-width: 0.6em;
  }
</style>
