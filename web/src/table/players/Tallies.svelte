<!-- A line of counters, which explain themselves together. -->
<script lang="ts">
  import Count from "../../pieces/Count.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import type { Tally } from "../../play/tallies";
  import Explained from "../Explained.svelte";

  interface Props {
    title: string;
    tallies: Tally[];
    caption?: string;
    spot?: string;
    /** Whether each counter is the spot that its pieces travel to. */
    anchored?: boolean;
  }
  const { title, tallies, caption, spot, anchored = true }: Props = $props();
</script>

<Explained
  label="{title}. {tallies.map(({ name, n }) => `${name}: ${n}`).join(', ')}"
  about={{ kind: "tallies", title, tallies }}
  {spot}
>
  <span class="line">
    {#if caption}<span class="label">{caption}</span>{/if}
    {#each tallies as { name, n, picture, spot } (name)}
      <span class={["tally", { none: !n }]}>
        <Count {n} label={name} spot={anchored ? spot : null}>
          <span class="picture"><Glyph word={picture} /></span>
        </Count>
      </span>
    {/each}
  </span>
</Explained>

<style>
  .line {
    --s: 17px;
    --num: 14px;
    display: flex;
    align-items: center;
    justify-content: end;
    height: 19px;
  }
  .label {
    margin-right: 4px;
    font-size: 12px;
    color: var(--muted);
  }
  .tally {
    --gap: 1px;
    min-width: 38px;
  }
  .none {
    color: var(--muted);
  }
  .none .picture {
    opacity: 0.55;
  }
  .picture {
    display: grid;
    justify-items: center;
    width: var(--s);
  }
</style>
