<!-- A player's whole board. Only the one at hand is `live`; any other is just looked at. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Avatar from "../../pieces/Avatar.svelte";
  import { getTable } from "../../play/table.svelte";
  import { handOf } from "../../play/counters";
  import Dice from "./Dice.svelte";
  import Grid from "./Grid.svelte";
  import Places from "./Places.svelte";
  import Standing from "./Standing.svelte";
  import Storage from "./Storage.svelte";
  import CounterLines from "./CounterLines.svelte";
  import Title from "./Title.svelte";

  const { player, live = false }: { player: Player; live?: boolean } = $props();

  const table = getTable();
  const faction = $derived(table.faction(player.seat));
</script>

<section
  class={["painted-ground", faction, { phone: table.phone, live }]}
  aria-label={t("board-title", table.who(player.seat))}
  data-spot={live && !table.phone ? `player:${player.seat}` : null}
>
  <!-- On a phone, the dock already shows all this for the board at hand. -->
  {#if !(live && table.phone)}
    <header class="row">
      <Avatar {faction} kind={table.occupant(player.seat)} size={32} />
      <div class="name" style:--letters={table.name(player.seat).length}>
        <Title {player} stacked />
      </div>
      <Standing {player} size={25} {live} ahead />
      <div class="dice"><Dice {player} {live} /></div>
    </header>
  {/if}
  <div class="desk">
    <Grid {player} {live} />
    <div class="stores"><Storage {player} {live} /><Places {player} {live} /></div>
  </div>
  {#if !live}
    <footer class="row">
      <CounterLines
        title={t("board-hand", table.who(player.seat))}
        lines={[{ caption: t("counter-line-hand"), counters: handOf(player) }]}
      />
    </footer>
  {/if}
</section>

<style>
  section {
    --t: 56px;
    --slot: 32px;
    --d: 34px;
    container-type: inline-size;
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
    flex-wrap: wrap;
    gap: 4px 10px;
    padding: 3px 12px 3px 10px;
    border-bottom: 1px solid color-mix(in srgb, var(--p) 35%, transparent);
  }
  .name {
    --name: 20px;
    width: clamp(76px, var(--letters) * 10px, 170px);
    height: 42px;
  }
  .dice {
    margin-left: auto;
  }
  .desk {
    display: flex;
    gap: 14px;
    padding: 8px 12px;
  }
  .stores {
    flex: 1;
    display: grid;
    align-content: start;
    gap: 5px;
    min-width: 0;
  }
  footer {
    padding: 0 12px 10px;
  }
  .phone {
    --d: 40px;
    --slot: 40px;
    --drop: 5px;
  }
  @container (width < 480px) {
    .desk {
      --t: 64px;
      flex-direction: column;
      gap: 10px;
    }
  }
</style>
