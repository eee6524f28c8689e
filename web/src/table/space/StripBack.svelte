<!-- The underside of a strip, lane by lane. -->
<script lang="ts">
  import type { Strip } from "../../api/types";
  import Icon from "../../ui/Icon.svelte";
  import { sceneryOf } from "./scenery";

  const { strip }: { strip: Strip } = $props();

  const scenery = $derived(sceneryOf(strip.back));
</script>

<div class="row">
  {#each strip.back as { ravagers }, lane (lane)}
    {const spes = $derived(strip.spes_token && lane === 2)}
    <span class="hex">
      <Icon id={spes ? "spes" : scenery[lane]} size={52} />
      <span class="raiders row">
        {#each { length: spes ? 0 : ravagers }, n (n)}<Icon id="ravager" />{/each}
      </span>
    </span>
  {/each}
</div>

<style>
  .hex {
    position: relative;
    padding: 6px;
    border-radius: 10px;
    background: var(--well);
  }
  .raiders {
    position: absolute;
    top: 2px;
    right: 2px;
    gap: 0;
  }
</style>
