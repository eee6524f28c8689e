<!-- A hint's idea, its steps and its reason: over a desktop's log, and else under the prompt. -->
<script lang="ts">
  import { language, t } from "../language/language.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import { adviserOf } from "./adviser.svelte";
  import Bulb from "./Bulb.svelte";
  import { paragraph } from "./paragraph";

  const table = getTable();
  const adviser = adviserOf(table);
  const { hint, offer } = $derived(adviser);

  /** From the most to the least that is easily read, in px. */
  const FONT_SIZES = [16, 15, 14, 13];

  /** Sets a long hint in smaller type, as the card cannot grow without covering a piece. */
  function shrinkToFit(card: HTMLElement) {
    if (!offer || !table.stage || !language.tag) return;
    for (const size of FONT_SIZES.filter((size) => !table.phone || size <= 14)) {
      card.style.fontSize = `calc(${size}px * var(--type))`;
      if (card.scrollHeight <= card.clientHeight) return;
    }
  }

  /** On a phone the card never shrinks, so that the pieces below stay put from hint to hint. */
  let tallest = $state(0);
  $effect(() => {
    if (!adviser.isOn) tallest = 0;
  });
</script>

{#if adviser.isOn}
  <section
    class={["framed", { phone: table.phone }]}
    aria-label={t("hint-name")}
    data-testid="hint"
    data-keep-visible
  >
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div
      tabindex="0"
      {@attach shrinkToFit}
      style:min-height={table.phone ? `${tallest}px` : null}
      bind:offsetHeight={null, (height) => (tallest = Math.max(tallest, height ?? 0))}
    >
      <button aria-label={t("hint-close")} onclick={() => adviser.dismiss()}>
        <Icon id="close" size={13} />
      </button>
      <span class="bulb"><Bulb /></span>
      {#if hint && offer}
        {const [move, ...rest] = $derived(hint.plan.sentences)}
        {#if hint.idea}<p class="idea" data-testid="idea"><Sentence message={hint.idea} /></p>{/if}
        <p><b><Sentence message={move} /></b> <Sentence message={paragraph(rest)} /></p>
        {#if hint.why.sentences.length}
          <p class="why" data-testid="why">
            <b class="caption">{t("hint-why")}</b>
            <Sentence message={paragraph(hint.why.sentences)} />
          </p>
        {/if}
      {:else}
        <p class="waiting">{t("hint-thinking")}</p>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    --ground: #0b2a45;
    position: absolute;
    inset: 0 0 auto;
    z-index: 4;
    display: flex;
    min-height: min(100%, 170px);
    max-height: 100%;
    border-radius: 10px;
    font-size: 16px;
    background: var(--ground);
    border: 1.5px solid var(--pointer);
    box-shadow: 0 4px 10px #000c;
    animation: appear 0.15s;
  }
  div {
    flex: 1;
    min-width: 0;
    padding: 6px 10px 0;
    overflow: hidden auto;
    border-radius: inherit;
    scrollbar-width: thin;
  }
  p {
    --s: 1.2em;
    line-height: 1.3;
    color: var(--soft);
  }
  b {
    color: var(--pointer);
  }
  .idea {
    margin-bottom: 3px;
    font-weight: 700;
    color: var(--text);
  }
  p:last-child {
    padding-bottom: 6px;
  }
  /* If even the smallest type overflows, the plan scrolls and the reason stays whole. */
  .why {
    position: sticky;
    bottom: 0;
    margin-top: 4px;
    padding-top: 3px;
    background: var(--ground);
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
    margin: -6px -10px -18px 0;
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
    max-height: calc(min(168px, 24vh) * var(--type));
  }
</style>
