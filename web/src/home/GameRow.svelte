<script lang="ts">
  import type { OwnTable } from "../api/types";
  import { single } from "../play/clicks";
  import { SEAT_FACTIONS } from "../play/factions";
  import Icon from "../ui/Icon.svelte";

  const { game, remove }: { game: OwnTable; remove: () => void } = $props();

  let confirming = $state(false);

  const players = $derived([
    ...game.seats.map(({ name }, n) => ({ name, faction: SEAT_FACTIONS[n] })),
    ...(game.seats.length === 1 ? [{ name: "Hal", faction: "hal" }] : []),
  ]);
  const facts = $derived([
    game.is_over ? "Finished" : `Advance ${game.advances} of ${game.advances_to_spes}`,
    ...(game.advanced ? ["advanced variant"] : []),
    new Date(game.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ]);
</script>

<li class="row">
  <div class="about">
    <div class="players">
      {#each players as { name, faction }, n (n)}
        <span class="row {faction}">
          <Icon id={faction} size={13} /><b class="clip">{name}</b><Icon
            id="vp-star"
            size={15}
          /><span class="vp">{game.scores[n]}</span>
        </span>
      {/each}
    </div>
    <small>{confirming ? "Delete this game for good?" : facts.join(" · ")}</small>
  </div>
  {#if confirming}
    <button class="button danger" onclick={single(remove)}>Delete</button>
    <button class="button quiet" onclick={single(() => (confirming = false))}>Keep</button>
  {:else}
    <a class={["button", { quiet: game.is_over }]} href="/tables/{game.id}">
      {game.is_over ? "View" : "Resume"}
    </a>
    <button
      class="button quiet square"
      aria-label="Delete this game"
      onclick={single(() => (confirming = true))}
    >
      <Icon id="close" size={13} />
    </button>
  {/if}
</li>

<style>
  li {
    gap: 6px;
    padding: 8px 8px 8px 12px;
    border-radius: 10px;
    background: #05061899;
  }
  .about {
    flex: 1;
    min-width: 0;
  }
  .players {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 16px;
    margin-bottom: 3px;
  }
  .players > span {
    max-width: 100%;
    color: var(--p);
  }
  .vp {
    color: var(--vp);
  }
  small {
    font-size: 13px;
    color: var(--muted);
  }
</style>
