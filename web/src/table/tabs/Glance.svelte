<!-- An opponent's score and dice, in sight on every tab. It turns to their panel. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Die from "../../pieces/Die.svelte";
  import { dieMsg, pilesOf } from "../../play/dice";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    player: Player;
    /** Leaves out the dice, as they stand beside it. */
    brief?: boolean;
    /** Has room for all on one line. */
    wide?: boolean;
  }
  const { player, brief = false, wide = false }: Props = $props();

  /** The most dice to show. Any more would be too small to read. */
  const MOST = 5;

  const table = getTable();
  const { seat, role, vp, locker } = $derived(player);
  const faction = $derived(table.faction(seat));
  const dice = $derived([
    ...pilesOf(player, Infinity),
    ...(locker ? [{ die: locker, name: `locker:${seat}` }] : []),
  ]);
  const shown = $derived(dice.length > MOST ? dice.slice(0, MOST - 1) : dice);
  const label = $derived.by(() => {
    const args = {
      name: table.name(seat),
      n: dice.length,
      dice: dice.map(({ die }) => dieMsg(die)),
    };
    if (role === "neutral") return t("board-glance-neutral-label", args);
    return t("board-glance-label", { ...args, vp });
  });
</script>

<button
  class={[faction, { brief, wide }]}
  data-spot="player:{seat}"
  onclick={() => table.reveal(`player:${seat}`)}
>
  <span class="unseen">{label}</span>
  <span class="who row" aria-hidden="true">
    <Icon id={faction} />{#if role !== "neutral"}<span class="num">{vp}</span>{/if}
  </span>
  {#if !brief}<Fit>
      <span class="dice row" aria-hidden="true">
        {#each shown as { die, name }, n (n)}<span class={{ lit: table.picker.lit.includes(name) }}>
            <Die {...die} />{#if die === locker}<span class="lock">
                <Icon id="lock" size={11} />
              </span>{/if}
          </span>{:else}{t("board-no-dice")}{/each}
        {#if shown.length < dice.length}+{dice.length - shown.length}{/if}
      </span>
    </Fit>{/if}
</button>

<style>
  button {
    --s: 13px;
    --d: 19px;
    --num: 14px;
    position: relative;
    flex: 1;
    display: grid;
    grid-template: 15px 1fr / 100%;
    justify-items: center;
    min-width: 40px;
    height: 40px;
    padding: 1px 3px 2px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--p) 16%, var(--ink));
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--p) 60%, transparent);
  }
  .wide {
    --s: 18px;
    --d: 26px;
    --num: 18px;
    grid-template: 100% / auto minmax(0, 1fr);
    gap: 6px;
    padding: 0 8px;
  }
  .brief {
    --s: 15px;
    flex: none;
    grid-template: 100% / 100%;
    width: 40px;
  }
  .brief .who {
    flex-direction: column;
    justify-content: center;
    gap: 1px;
  }
  .who {
    color: var(--p);
  }
  .num {
    color: var(--vp);
  }
  .dice {
    gap: 4px;
    padding-inline: 2px;
    color: var(--muted);
  }
  .dice > span {
    position: relative;
  }
  .lock {
    position: absolute;
    right: -3px;
    bottom: -2px;
    z-index: 1;
    display: grid;
  }
  .lit {
    border-radius: 22%;
    box-shadow:
      0 0 0 0.5px var(--ink),
      0 0 0 2px var(--lit);
  }
</style>
