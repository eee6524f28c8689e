<!-- Stays over a finished table until the rematch on offer is joined or declined. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import type { Session } from "../play/session.svelte";
  import Rematch from "./Rematch.svelte";
  import { rematchOffer } from "./rematch.svelte";

  const { session }: { session: Session } = $props();

  const offer = $derived(rematchOffer(session.state!, session.people));
</script>

{#if offer}
  <div class="row" role="status" data-testid="rematch-offer">
    <span>
      {t("rematch-banner", { offer })}
      {#if session.state!.options.rated}{t("club-rematch-unrated")}{/if}
    </span>
    <Rematch />
  </div>
{/if}

<style>
  div {
    flex-wrap: wrap;
    gap: 8px;
    padding: 8px 8px 8px 12px;
    border-radius: 12px;
    font-size: 16px;
    font-weight: 700;
    background: var(--panel);
    box-shadow:
      0 0 0 1.5px var(--gold),
      0 6px 20px #000;
    pointer-events: auto;
  }
  div > :global(.button) {
    flex: 1 1 auto;
  }
  span {
    flex: 1 1 100%;
    overflow-wrap: anywhere;
  }
</style>
