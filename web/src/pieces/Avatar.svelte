<!-- A seat's shield. Hal or a bot looks out of it, and the emblem then moves to its corner. -->
<script lang="ts">
  import type { Emblem } from "../api/types";
  import { portraitOf } from "../art/portraits";
  import { type Faction, symbolOf } from "../play/factions";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    faction: Faction;
    /** Needed only away from the open table, where the faction does not tell it. */
    emblem?: Emblem;
    /** The kind of the seat's occupant: a person, or a bot's name. */
    kind?: string;
    size?: number;
  }
  const { faction, emblem, kind = "human", size = 34 }: Props = $props();

  const symbol = $derived(emblem ? symbolOf(emblem) : faction);
  const portrait = $derived(faction === "hal" ? "face-hal" : portraitOf(kind));
</script>

<span class="avatar painted {faction}" style:font-size="{size}px">
  <span class="shield">
    {#if !portrait}<Icon id={symbol} />{/if}
  </span>
  {#if portrait}
    <span class="portrait"><Icon id={portrait} /></span>
    {#if faction !== "hal"}<span class="emblem"><Icon id={symbol} /></span>{/if}
  {/if}
</span>

<style>
  .avatar {
    position: relative;
    display: block;
    flex: none;
    width: 1em;
    height: 1.12em;
    color: var(--ink);
  }
  .shield {
    --s: 0.59em;
    display: grid;
    place-items: center;
    height: 100%;
    padding-bottom: 0.12em;
    background: var(--p);
    clip-path: polygon(0 8%, 50% 0, 100% 8%, 100% 68%, 50% 100%, 0 68%);
  }
  /* The shield's point cuts the shoulders, and leaves a rim of the seat's colour. */
  .portrait {
    --s: 1em;
    position: absolute;
    inset: 0;
    clip-path: polygon(0 0, 100% 0, 100% 60%, 50% 90%, 0 60%);
  }
  .emblem {
    --s: 0.3em;
    position: absolute;
    right: -0.14em;
    bottom: 0;
    padding: 0.06em;
    border: 1px solid;
    border-radius: 50%;
    background: var(--p);
  }
</style>
