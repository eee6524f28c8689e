<!-- The two clocks of the game: the way to Spes, and the Ravager deck. -->
<script lang="ts">
  import { tellEnding } from "../../play/ending";
  import { getTable } from "../../play/table.svelte";
  import { plural } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";

  const VOYAGE =
    "Each Sequence B advances the Black Angel. Once it reaches Spes, the round is finished and one more is played.";

  const table = getTable();
  const { advances, advances_to_spes, ravager_deck, ravager_discards, ending } = $derived(
    table.view.voyage,
  );
  const total = $derived(advances_to_spes);
  const left = $derived(total - advances);
  const news = $derived(
    tellEnding(table) ?? `Spes in ${table.phone ? left : plural(left, "advance")}`,
  );
</script>

<section class={{ phone: table.phone }} aria-label="Voyage" data-spot="voyage">
  <Explained label="Voyage. {news}" about={{ kind: "text", title: "The voyage", note: VOYAGE }}>
    <span class={["route row glass", { ending }]}>
      {#if !table.phone}<span class="caption">Voyage</span>{/if}
      {#if !(ending && table.phone)}
        <span class="track" style:--done="{(advances / total) * 100}%">
          {#each { length: total }, n (n)}
            <span class={["stop", { done: n < advances }]} style:left="{(n / total) * 100}%"></span>
          {/each}
          <span class="spes"><Icon id="spes" size={22} /></span>
          <span class="angel" data-spot="voyage-marker"><Icon id="angel-mark" size={24} /></span>
        </span>
      {/if}
      <b>{news}</b>
    </span>
  </Explained>
  <Explained
    spot="ravager-deck"
    label="Ravager deck: {plural(ravager_deck, 'card')}"
    about={{
      kind: "text",
      title: "Ravager deck",
      note: `Placed Missions draw Ravagers from here, and its last card triggers the end. ${ravager_discards} in the discards.`,
    }}
  >
    <span class="threat row">
      <Icon id="ravager-card" />
      {#if !table.phone}<span class="caption">Ravager deck</span>{/if}
      <span class="num">{ravager_deck}</span>
    </span>
  </Explained>
</section>

<style>
  section {
    --radius: 15px;
    display: grid;
    flex: none;
    grid-template-columns: 1fr auto;
    gap: 6px;
  }
  /* Its targets are taller than they look. */
  .phone {
    margin-block: -5px;
  }
  .route,
  .threat {
    gap: 8px;
    height: 30px;
    padding: 0 12px;
    border-radius: 15px;
  }
  .route {
    justify-content: center;
  }
  .ending {
    box-shadow:
      inset 0 0 0 1.5px var(--gold),
      0 0 14px #ffb52e88;
  }
  .ending b {
    font-size: 15px;
    color: var(--gold);
  }
  .track {
    position: relative;
    flex: 1;
    height: 4px;
    margin: 0 12px 0 8px;
    border-radius: 2px;
    background: linear-gradient(
      90deg,
      var(--magenta),
      #7fd4ff var(--done),
      var(--line) var(--done)
    );
  }
  .track > * {
    position: absolute;
    top: 50%;
    translate: -50% -50%;
  }
  .stop {
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--well);
    box-shadow: 0 0 0 1.5px #8b95d8;
  }
  .done {
    background: #fff;
    box-shadow: none;
  }
  .spes {
    left: 100%;
  }
  .angel {
    left: var(--done);
    transition: left 0.5s;
  }
  .threat {
    background: linear-gradient(#6d1029, #3c0819);
    box-shadow: inset 0 0 0 1px #ff475799;
  }
  .threat .caption {
    color: #ffd5d9;
  }
</style>
