<!-- The hinted move and its reason: over a desktop's log, and else under the prompt. -->
<script lang="ts">
  import Words from "../pieces/Words.svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import { adviserOf } from "./adviser.svelte";
  import Bulb from "./Bulb.svelte";

  const table = getTable();
  const adviser = adviserOf(table);
  const { hint, offer } = $derived(adviser);

  /** The plan's words after the move's own, which its first part often begins with. */
  const rest = $derived.by(() => {
    if (!hint || !offer) return [];
    const { label } = offer;
    const told = hint.plan.flatMap((part) => [...part, { text: ". " }]);
    const repeats = label.every(({ text }, n) => told[n]?.text === text);
    return repeats ? told.slice(label.length) : [{ text: ". The plan: " }, ...told];
  });

  /** On a phone the card never shrinks, so that the pieces below stay put from hint to hint. */
  let tallest = $state(0);
  $effect(() => {
    if (!adviser.isOn) tallest = 0;
  });
</script>

{#if adviser.isOn}
  <section class={{ phone: table.phone }} aria-label="Hint" data-testid="hint">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div
      tabindex="0"
      style:min-height={table.phone ? `${tallest}px` : null}
      bind:offsetHeight={null, (height) => (tallest = Math.max(tallest, height ?? 0))}
    >
      <button aria-label="Close the hint" onclick={() => adviser.dismiss()}>
        <Icon id="close" size={13} />
      </button>
      <span class="bulb"><Bulb /></span>
      {#if offer}
        <p><b><Words words={offer.label} /></b><Words words={rest} /></p>
        {#if hint?.why.length}
          <p class="why" data-testid="why"><b class="caption">Why</b> <Words words={hint.why} /></p>
        {/if}
      {:else}
        <p class="waiting">Thinking…</p>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: 0 0 auto;
    z-index: 4;
    display: flex;
    min-height: min(100%, 170px);
    max-height: 100%;
    border-radius: 10px;
    font-size: 16px;
    background: linear-gradient(110deg, #0a3f4d, #0b1a3e 70%);
    box-shadow:
      inset 0 0 0 1.5px var(--pointer),
      0 4px 10px #000c;
    animation: appear 0.15s;
  }
  div {
    flex: 1;
    min-width: 0;
    padding: 8px 10px;
    overflow: hidden auto;
    border-radius: inherit;
    scrollbar-width: thin;
  }
  p {
    --s: 1.2em;
    line-height: 1.4;
    color: var(--soft);
  }
  b {
    color: var(--pointer);
  }
  .why {
    margin-top: 6px;
    padding-top: 5px;
    border-top: 1px solid #3ff5d844;
    color: var(--text);
  }
  .why b {
    margin-right: 2px;
    color: var(--gold);
  }
  .bulb {
    --glow: currentColor;
    float: left;
    display: flex;
    margin: -1px 5px 0 -2px;
    color: var(--pointer);
  }
  .waiting {
    animation: appear 0.2s 0.2s backwards;
  }
  button {
    float: right;
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    margin: -8px -10px -14px 0;
    color: var(--soft);
    outline-offset: -3px;
  }

  .phone {
    position: static;
    min-height: 0;
    margin: 6px 6px 0;
    font-size: 14px;
  }
  .phone div {
    max-height: min(168px, 24vh);
    padding-block: 6px;
  }
  .phone p {
    line-height: 1.3;
  }
  .phone button {
    margin-top: -6px;
  }
</style>
