<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Label from "../../pieces/Label.svelte";
  import { getTable } from "../../play/table.svelte";
  import Piece from "../Piece.svelte";
  import Crew from "./Crew.svelte";
  import Hull from "./Hull.svelte";
  import Sector from "./Sector.svelte";

  const table = getTable();
  const seats = $derived(
    table.view.players.filter(({ role, break_room }) => role === "seat" && break_room),
  );
</script>

<section
  aria-label={t("frigate-label")}
  data-spot="frigate"
  class={table.phone ? "phone" : "desktop"}
>
  {#if !table.phone}<Hull />{/if}
  <div class="sectors">
    {#each table.view.sectors as sector, index (sector.colour)}<Sector {sector} {index} />{/each}
  </div>
  <div class="lounge">
    <span class="caption"><Label text={t("counter-break-room")} /></span>
    {#each seats as { seat, break_room } (seat)}
      <div class="bench"><Crew robots={[{ seat, n: break_room }]} room={3} /></div>
    {/each}
    <Piece
      name="break-room"
      copy={1}
      label={t("counter-break-room")}
      about={{
        kind: "text",
        title: t("counter-break-room"),
        note: t("break-room-note"),
      }}
      cover
    />
  </div>
</section>

<style>
  section {
    position: relative;
    flex: none;
  }
  .sectors {
    display: grid;
    gap: 4px;
  }
  .lounge {
    --s: 20px;
    position: relative;
    display: grid;
    gap: 1px;
    padding: 4px;
  }
  .caption {
    letter-spacing: 0;
    color: var(--soft);
  }
  .bench {
    height: 20px;
  }

  .desktop {
    width: 872px;
    height: 214px;
    margin: 0 -8px 0 -12px;
  }
  .desktop .sectors {
    position: absolute;
    top: 13px;
    left: 56px;
    grid-template-columns: repeat(3, 232px);
  }
  .desktop .lounge {
    position: absolute;
    top: 50%;
    left: 764px;
    translate: 0 -50%;
  }
  .desktop .caption {
    width: 76px;
    margin-bottom: 3px;
  }

  .phone .lounge {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 40px;
    margin-top: 4px;
    padding: 0 10px;
    border-radius: 9px;
    background: var(--panel);
  }
  .phone .bench {
    flex: 0 1 64px;
  }
</style>
