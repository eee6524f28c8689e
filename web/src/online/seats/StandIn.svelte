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
  const sitter = $derived(seat === null ? null : seats[seat]);
  const action = new AsyncAction();
</script>

<!-- The clock has its own word for someone whose time ran out. -->
{#if seat !== null && sitter?.stand_in && !(sitter.resigned || sitter.late || sitter.absent || is_over)}
  <div class="row" role="status">
    {t("seat-stand-in")}
    <button
      class="button"
      onclick={single(() => action.run(() => backend.handBack(id, session.token(seat), seat)))}
    >
      {t("seat-take-back")}
    </button>
  </div>
  <ActionError {action} />
{/if}

<style>
  div {
    gap: 12px;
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
