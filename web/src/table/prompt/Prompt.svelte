<script lang="ts">
  import { addresses } from "../../addresses";
  import ClockButton from "../../clock/ClockButton.svelte";
  import HintButton from "../../coach/HintButton.svelte";
  import { t } from "../../language/language.svelte";
  import { getTable } from "../../play/table.svelte";
  import Logo from "../../ui/Logo.svelte";
  import Decision from "./Decision.svelte";
  import Buttons from "./Buttons.svelte";
  import Cover from "./Cover.svelte";
  import Retry from "./Retry.svelte";
  import Tools from "./Tools.svelte";

  const table = getTable();
</script>

<header
  data-spot="prompt"
  class={{ narrow: table.narrow, sideways: table.stage.layout === "sideways" }}
>
  {#if !table.phone}<a href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>{/if}
  <Decision />
  <div class="buttons">
    {#if !table.offers.length}<Cover />{/if}
    <Buttons /><HintButton />{#if !table.phone}<Tools />{/if}
    {#if table.stage.layout === "sideways"}<ClockButton />{/if}
  </div>
  {#if table.phone && !table.narrow && table.canRedo}<div class="retry">
      <Retry />
    </div>{/if}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 10px;
    height: calc(54px * var(--type));
    padding: 0 10px 0 16px;
    background: linear-gradient(90deg, #080a22f5 12%, #16307ef5 22%, #111c55f5 60%, #080a22f5);
    box-shadow:
      0 1px 0 #45aaffaa,
      0 4px 18px #000a;
  }
  a {
    flex: none;
    width: 196px;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  .buttons {
    display: flex;
    justify-content: end;
    gap: 8px;
    min-width: 0;
  }
  .buttons > :global(.button) {
    height: 40px;
  }
  /* These come after Undo, so that it does not move from under the finger. */
  .retry {
    display: flex;
    justify-content: end;
    gap: 6px;
  }

  .narrow {
    flex-direction: column;
    align-items: stretch;
    gap: 4px;
    height: auto;
    padding: 2px 8px 7px;
    background: linear-gradient(100deg, #16307e, #0b1038);
  }
  .narrow .buttons {
    gap: 6px;
  }
  .narrow .buttons > :global(.button:not(.square, .fixed)) {
    flex: auto;
    max-width: 340px;
    padding: 0 7px;
    height: auto;
    font-size: 14px;
  }
  /* Outside the button, the ring would cross the words above it. */
  .narrow .buttons > :global(.pointed:not(:focus-visible)) {
    outline-offset: -3px;
  }
  .sideways {
    min-height: 100%;
    gap: 6px;
    padding-top: 6px;
  }
  .sideways .buttons {
    flex-wrap: wrap;
  }
</style>
