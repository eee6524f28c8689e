<!-- The story of the game. It follows the newest turn unless the reader has scrolled back. -->
<script lang="ts">
  import HintCard from "../../coach/HintCard.svelte";
  import { t } from "../../language/language.svelte";
  import Recap from "../../online/away/Recap.svelte";
  import { getTable } from "../../play/table.svelte";
  import { recentTurns, turnsOf } from "../../play/turns";
  import Icon from "../../ui/Icon.svelte";
  import Turns from "./Turns.svelte";

  const { whole = false }: { whole?: boolean } = $props();

  const RECENT = 16;

  const table = getTable();
  const { playback } = table;
  const turns = $derived(whole ? turnsOf(playback.log) : recentTurns(playback.log, RECENT));

  /** Returns to the newest turn when the reader plays on, after a look at an older one. */
  function follow(scroller: HTMLElement) {
    if (table.busy && scrolled) scroller.scrollTop = 0;
  }
  /** Noted as it happens, since to ask the scroller would lay the page out at every click. */
  let scrolled = false;
</script>

<section
  class={["glass framed", { whole, phone: table.phone }]}
  aria-label={t("story-title")}
  data-spot={whole ? null : "log"}
>
  <div
    class="scroller"
    role="log"
    aria-live="off"
    aria-label={t("story-moves")}
    onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop < 0)}
    {@attach follow}
  >
    <div class="story">
      {#if turns.length}<Turns {turns} large={whole} />{:else}<p>{t("story-empty")}</p>{/if}
    </div>
  </div>
  {#if !whole && !table.phone}<Recap /><HintCard />{/if}
  {#if !whole}
    <button onclick={() => (table.sheet = { kind: "log" })}>
      <Icon id="expand" size={13} />
      <span class={{ unseen: !table.phone }}>{t("story-open-whole")}</span>
    </button>
  {/if}
</section>

<style>
  section {
    --ground: #080a22;
    position: relative;
    flex: 1;
    min-height: 44px;
    background: var(--ground);
  }
  /* On a low screen, the log gives way to a long lesson or task. The menu still opens it. */
  :global(:is([data-step], [data-phase])) ~ section:not(.phone) {
    min-height: 0;
    container: log / size;
  }
  @container log (height < 30px) {
    .scroller,
    button {
      visibility: hidden;
    }
  }
  /* A reversed column scrolls from its end, and so stays there as it grows. */
  .scroller {
    display: flex;
    flex-direction: column-reverse;
    position: absolute;
    inset: 4px 28px 4px 4px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  /* On a layer of its own, a new line pushes the others up without their being drawn again. */
  .story {
    margin-bottom: auto;
    will-change: transform;
  }
  p {
    padding: 6px 10px;
    color: var(--muted);
  }
  button {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    width: 28px;
    height: 30px;
    color: var(--muted);
  }
  button:hover {
    color: var(--text);
  }

  .phone {
    min-height: 170px;
  }
  .phone .scroller {
    right: 4px;
  }
  /* A phone has no width to spare beside the turns, so the button goes under them. */
  .phone:not(.whole) .scroller {
    bottom: 40px;
  }
  .phone button {
    top: auto;
    bottom: 0;
    width: 100%;
    height: 40px;
  }
  .whole {
    flex: 0 1 auto;
    width: 720px;
    max-width: 100%;
    height: 720px;
  }
  .whole .scroller {
    right: 4px;
  }
</style>
