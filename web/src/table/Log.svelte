<!-- The story of the game. It follows the newest line unless the reader has scrolled back. -->
<script lang="ts">
  import HintCard from "../coach/HintCard.svelte";
  import Recap from "../online/away/Recap.svelte";
  import Name from "../pieces/Name.svelte";
  import Words from "../pieces/Words.svelte";
  import { Stable } from "../play/stable.svelte";
  import { paragraphs, recentParagraphs } from "../play/logParagraphs";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";

  const { whole = false }: { whole?: boolean } = $props();

  const table = getTable();
  const recent = recentParagraphs();
  const told = new Stable(() => (whole ? paragraphs : recent)(table.playback.log));
</script>

<section
  class={["glass framed", { whole, phone: table.phone }]}
  aria-label="Log"
  data-spot={whole ? null : "log"}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="scroller" role="log" aria-live="off" aria-label="Moves" tabindex="0">
    <div class="story">
      {#each told.current as { key, seat, words } (key)}
        <p class={{ event: seat === null }}>
          {#if seat !== null}<Name {seat} />{/if}
          <Words {words} spelled={whole} />
        </p>
      {:else}
        <p class="event">Moves will be told here.</p>
      {/each}
    </div>
  </div>
  {#if !whole && !table.phone}<Recap /><HintCard />{/if}
  {#if !whole}
    <button aria-label="Open the whole log" onclick={() => (table.sheet = { kind: "log" })}>
      <Icon id="expand" size={13} />
    </button>
  {/if}
</section>

<style>
  section {
    --s: 16px;
    position: relative;
    flex: 1;
    min-height: 44px;
    background: #080a22e8;
  }
  /* The oldest line in sight fades out, and is not cut off. */
  section::before {
    content: "";
    position: absolute;
    inset: 2px 10px auto;
    z-index: 1;
    height: 10px;
    background: linear-gradient(#080a22 20%, #080a2200);
    pointer-events: none;
  }
  /* A reversed column scrolls from its end, and so stays there as it grows. */
  .scroller {
    display: flex;
    flex-direction: column-reverse;
    position: absolute;
    inset: 4px 2px;
    padding: 6px 32px 0 10px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  /* On a layer of its own, a new line pushes the others up without their being drawn again. */
  .story {
    margin-bottom: auto;
    will-change: transform;
  }
  p {
    padding-left: 15px;
    line-height: 18px;
    text-indent: -15px;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  p > :global(*),
  p :global(span) {
    text-indent: 0;
  }
  p:last-child {
    color: var(--text);
  }

  .event {
    text-indent: 0;
    color: var(--muted);
  }
  button {
    position: absolute;
    top: 0;
    right: 8px;
    display: grid;
    place-items: center;
    width: 30px;
    height: 30px;
    color: var(--muted);
  }
  button:hover {
    color: var(--text);
  }

  .phone {
    min-height: 130px;
    font-size: 14px;
  }
  .phone button {
    right: 0;
    width: 40px;
    height: 40px;
  }
  .whole {
    --s: 20px;
    flex: 0 1 auto;
    width: 720px;
    max-width: 100%;
    height: 720px;
    font-size: 16px;
  }
  .whole p {
    margin-bottom: 6px;
    line-height: 24px;
  }
</style>
