<!-- The unrolled dice of one colour. Many become a count, of the sound and of the damaged. -->
<script lang="ts">
  import type { Sector } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Die from "../../pieces/Die.svelte";
  import Fit from "../../ui/Fit.svelte";

  const { sector }: { sector: Sector } = $props();

  const ROOM = 3;

  const { colour, dice, damaged_dice } = $derived(sector);
</script>

<Fit align="start">
  {#if dice > ROOM}
    {#each [dice - damaged_dice, damaged_dice] as n, damaged (damaged)}
      {#if n}
        <span class="pile row">
          <Die {colour} damaged={!!damaged} /><span class="num">{n}</span>
        </span>
      {/if}
    {/each}
  {:else}
    {#each { length: dice }, n (n)}
      <span class="pile"><Die {colour} damaged={n >= dice - damaged_dice} /></span>
    {:else}
      <span class="none">{t("sector-supply-empty")}</span>
    {/each}
  {/if}
</Fit>

<style>
  .pile {
    gap: 5px;
    margin-right: 4px;
  }
  .none {
    color: var(--muted);
  }
</style>
