<!-- A picture and a number. The number swells when it changes. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";

  interface Props {
    n: number;
    label: string;
    spot?: string | null;
    children: Snippet;
  }
  const { n, label, spot, children }: Props = $props();

  const first = untrack(() => n);
  let changed = $state(false);
  $effect.pre(() => {
    if (n !== first) changed = true;
  });
</script>

<span class="count" role="img" aria-label="{label}: {n}" data-spot={spot}>
  {@render children()}
  {#key n}<span class={["num", { changed }]}>{n}</span>{/key}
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
  .changed {
    animation: change 0.5s ease-out;
  }
  @keyframes change {
    from {
      scale: 1.7;
    }
  }
</style>
