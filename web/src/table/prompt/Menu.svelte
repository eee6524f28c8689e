<script lang="ts">
  import { addresses } from "../../addresses";
  import Nudge from "../../clock/Nudge.svelte";
  import { t, text } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import Rich from "../../language/Rich.svelte";
  import SpeedMenu from "../../motion/SpeedMenu.svelte";
  import OnlineMenu from "../../online/OnlineMenu.svelte";
  import { getTable, type Sheet } from "../../play/table.svelte";
  import { settingsSheet } from "../../settings/sheet.svelte";
  import SoundSwitch from "../../sound/SoundSwitch.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Popover from "../../ui/Popover.svelte";
  import Cover from "./Cover.svelte";

  /** The manual is here when the bar has no room for its button. */
  const { withHelp }: { withHelp: boolean } = $props();

  const table = getTable();
  let beside = $state<DOMRect | null>(null);
  let menu: HTMLElement | null;

  /** Closes the menu and focuses its button, so that a sheet can return the focus there. */
  function close() {
    if (beside) menu?.querySelector("button")?.focus();
    beside = null;
  }

  /**
   * Closes the menu on a press or a focus outside it. A change of layout may have removed it
   * already.
   */
  function closeIfOutside({ target }: Event) {
    if (!menu?.contains(target as Node)) beside = null;
  }

  function show(sheet: Sheet) {
    close();
    table.sheet = sheet;
  }

  function openHelp() {
    close();
    table.drawer = "help";
  }

  function openSettings() {
    close();
    settingsSheet.open(table.live);
  }
</script>

<svelte:window
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={({ key }) => key === "Escape" && close()}
/>

<div bind:this={menu}>
  <button
    class="button quiet square"
    aria-label={t("table-menu")}
    aria-expanded={!!beside}
    onclick={({ currentTarget }) =>
      (beside = beside ? null : currentTarget.getBoundingClientRect())}
  >
    <Icon id="menu" />
  </button>
  {#if beside}
    <Popover {beside} top={table.promptHeight + 6}>
      <nav aria-label={t("table-menu")}>
        <Cover onchoose={close} />
        {#if table.live}<Nudge />{/if}
        {#if withHelp}
          <button class="button quiet" onclick={openHelp}>
            <Icon id="book" />{t("help-title")}
          </button>
        {/if}
        <button class="button quiet" onclick={() => show({ kind: "scores" })}>
          <Icon id="vp-star" />{t("table-menu-scores")}
        </button>
        <button class="button quiet" onclick={() => show({ kind: "log" })}>
          <Icon id="menu" />{t("table-menu-log")}
        </button>
        <button class="button quiet" onclick={() => show({ kind: "seen", cards: "missions" })}>
          <Icon id="ravager-card" />{t("seen-title")}
        </button>
        <button class="button quiet" onclick={() => show({ kind: "keys" })}>
          <Icon id="grid" />{t("controls")}
        </button>
        {#if table.live}<OnlineMenu onchoose={close} />{/if}
        <SpeedMenu paired />
        <SoundSwitch />
        <button class="button quiet" data-testid="settings" onclick={openSettings}>
          <Icon id="gear" />{t("settings-title")}
        </button>
        <a class="button quiet" href={addresses.gallery(table.state.id)}>
          <Icon id="mission" />{t("table-menu-gallery")}
        </a>
        <a class="button quiet" href={addresses.home}><Icon id="angel-mark" />{t("link-home")}</a>
        <p><Rich message={msg("table-menu-pack", { pack: text(table.view.pack) })} /></p>
        {#if table.live}<p>{t("table-menu-saved")}</p>{/if}
      </nav>
    </Popover>
  {/if}
</div>

<style>
  nav {
    display: grid;
    gap: 6px;
    width: calc(230px * var(--reading));
    max-width: 100%;
    padding: 8px;
  }
  nav > :global(button.button),
  nav .button {
    justify-content: start;
    gap: 10px;
    text-align: start;
  }
  p {
    text-align: center;
    overflow-wrap: anywhere;
    color: var(--muted);
  }
</style>
