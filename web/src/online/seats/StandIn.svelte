<!-- Tells someone that a bot is playing their seat, and lets them have it back. -->
<script lang="ts">
  import { backend } from "../../backend";
  import { t } from "../../language/language.svelte";
  import { single } from "../../play/clicks";
  import type { Session } from "../../play/session.svelte";
  import { AsyncAction } from "../../ui/asyncAction.svelte";
  import ActionError from "../../ui/ActionError.svelte";

  const { session }: { session: Session } = $props();

  const { id, seat, seats, is_over } = $derived(session.state!);
  const action = new AsyncAction();
</script>

{#if seat !== null && seats[seat].stand_in && !seats[seat].resigned && !is_over}
  <div class="row" role="status">
    {#if seats[seat].late}{t("me-stand-in-late")}
    {:else}
      {seats[seat].absent ? t("me-stand-in-absent") : t("seat-stand-in")}
      <button
        class="button"
        onclick={single(() => action.run(() => backend.handBack(id, session.token(seat), seat)))}
      >
        {t("seat-take-back")}
      </button>
    {/if}
  </div>
  <ActionError {action} />
{/if}

<style>
  div {
    gap: 12px;
    min-height: 52px;
    padding: 6px 6px 6px 14px;
    border-radius: 12px;
    font-size: 16px;
    font-weight: 700;
    pointer-events: auto;
    background: var(--panel);
    box-shadow:
      0 0 0 1.5px var(--gold),
      0 6px 20px #000;
  }
</style>
