<!-- A player's whole board. Only the one at hand is `live`; any other is just looked at. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import Avatar from "../../pieces/Avatar.svelte";
  import { getTable } from "../../play/table.svelte";
  import Dice from "./Dice.svelte";
  import Grid from "./Grid.svelte";
  import HandCounts from "./HandCounts.svelte";
  import Places from "./Places.svelte";
  import Score from "./Score.svelte";
  import Storage from "./Storage.svelte";

  const { player, live = false }: { player: Player; live?: boolean } = $props();

  const table = getTable();
  const faction = $derived(table.faction(player.seat));
</script>

<section
  class={[faction, { phone: table.phone, live }]}
  aria-label="{table.whose(player.seat)} board"
  data-spot={live && !table.phone ? `player:${player.seat}` : null}
>
  <!-- On a phone, the dock already shows all this for the board at hand. -->
  {#if !(live && table.phone)}
    <header class="row">
      <Avatar {faction} />
      <div class="name">
        <h2 class="clip">{table.name(player.seat)}</h2>
        {#if player.seat === table.view.first_seat}<small>First player</small>{/if}
      </div>
      <Score vp={player.vp} size={27} spot={live ? `vp:${player.seat}` : null} />
      <div class="dice"><Dice {player} room={6} align="end" {live} /></div>
    </header>
  {/if}
  <div class="desk">
    <Grid {player} {live} />
    <div class="stores"><Storage {player} {live} /><Places {player} {live} /></div>
  </div>
  {#if !live}
    <footer class="row"><span class="caption">Hand</span><HandCounts {player} /></footer>
  {/if}
</section>

<style>
  section {
    --t: 56px;
    --slot: 32px;
    --d: 35px;
    flex: none;
    border-radius: 12px;
    background: radial-gradient(
      120% 90% at 0 0,
      color-mix(in srgb, var(--p) 32%, #101a58),
      #121c54 45%,
      #0b1038
    );
    box-shadow:
      inset 0 0 0 1.5px var(--p),
      0 0 18px color-mix(in srgb, var(--p) 27%, transparent);
  }
  section:not(.live) {
    width: 550px;
    max-width: 100%;
  }
  header {
    gap: 10px;
    height: 54px;
    padding: 0 10px;
    border-bottom: 1px solid color-mix(in srgb, var(--p) 35%, transparent);
  }
  .name {
    max-width: 30%;
  }
  h2 {
    font-size: 21px;
  }
  small {
    display: block;
    font-size: 11px;
    color: var(--soft);
  }
  .dice {
    flex: 1;
    height: 100%;
  }
  .desk {
    display: flex;
    gap: 14px;
    padding: 9px 12px;
  }
  .stores {
    flex: 1;
    display: grid;
    align-content: start;
    gap: 5px;
    min-width: 0;
  }
  footer {
    gap: 10px;
    padding: 0 12px 10px;
  }
  .phone {
    --t: 66px;
    --slot: 42px;
  }
  .phone .desk {
    flex-direction: column;
    gap: 10px;
  }
</style>
