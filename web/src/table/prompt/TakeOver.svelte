<!--
  The one control that uncovers a hand, which no stray tap or key may reach. Its place is far from
  the prompt's buttons: on a desktop's covered hand, and else `floating` at the foot of the open
  tab. If the last control that was pressed lay there, it is drawn `brief` in the prompt instead.
-->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../language/language.svelte";
  import { shownName } from "../../language/names";
  import { isUnderLastPress, single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";

  const { brief = false, floating = false }: { brief?: boolean; floating?: boolean } = $props();

  /** Someone whose focus is in one of these is doing something else. */
  const ELSEWHERE = "input, select, textarea, aside, nav, [role=dialog]";

  const table = getTable();
  const { session, live } = table;
  const awaited = $derived(!live || live.screen.passing ? null : live.screen.awaited);
  const version = $derived(session.state!.version);
  const busy = $derived(table.busy);
  const name = $derived(
    awaited === null ? "" : shownName(session.state!.seats[awaited].name, awaited),
  );
  const here = $derived(brief === table.takeOverInPrompt);

  /** Chooses between this place and the prompt, each time that the screen is handed on. */
  function choosePlace(place: HTMLElement) {
    if (brief || !version) return;
    untrack(() => (table.takeOverInPrompt = isUnderLastPress(place.getBoundingClientRect())));
    return () => (table.takeOverInPrompt = false);
  }

  /** Keeps it above the dock, whose height varies. */
  function followTab(place: HTMLElement) {
    if (!floating) return;
    const tab = document.querySelector<HTMLElement>(".layout > main")!;
    const move = () => (place.style.top = `${tab.offsetTop + tab.offsetHeight}px`);
    const observer = new ResizeObserver(move);
    observer.observe(tab);
    move();
    return () => observer.disconnect();
  }

  /** Stops the focus one step short of the button, so that Enter pressed again does nothing. */
  function catchFocus(place: HTMLElement) {
    if (!here || busy || !version || document.activeElement?.closest(ELSEWHERE)) return;
    place.focus({ preventScroll: true });
  }
</script>

{#if awaited !== null && (brief ? here : floating === table.phone)}
  {#key awaited}
    <div
      class={{ floating, vacant: !here, sideways: table.stage.layout === "sideways" }}
      role="group"
      aria-label={t("screen-covered", { name })}
      tabindex="-1"
      inert={!!table.sheet}
      {@attach followTab}
      {@attach choosePlace}
      {@attach catchFocus}
    >
      <button
        class="button"
        data-move={busy || !here ? null : "take-over"}
        onclick={single(() => live?.takeOver())}
      >
        {brief ? t("screen-take-over") : t("screen-take-over-as", { name })}
      </button>
    </div>
  {/key}
{/if}

<style>
  div {
    display: flex;
    min-width: 80px;
    max-width: 100%;
    outline: none;
  }
  /* It keeps its box, which is what is measured. */
  .vacant {
    visibility: hidden;
  }
  button {
    flex: 1;
    min-width: 0;
    height: 40px;
    overflow-wrap: anywhere;
  }
  .floating {
    position: absolute;
    left: calc((100% - var(--side)) / 2);
    z-index: 20;
    width: min(280px, 90%);
    translate: -50% calc(-100% - 10px);
  }
  .floating.sideways {
    left: calc((100% - var(--side) + var(--column)) / 2);
  }
  .floating button {
    height: 48px;
    font-size: 17px;
    filter: drop-shadow(0 0 10px #000);
  }
</style>
