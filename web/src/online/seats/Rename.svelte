<script lang="ts">
  import { untrack } from "svelte";
  import { backend } from "../../backend";
  import { facts } from "../../backend/facts.svelte";
  import { t } from "../../language/language.svelte";
  import type { Session } from "../../play/session.svelte";
  import { AsyncAction } from "../../ui/asyncAction.svelte";
  import ActionError from "../../ui/ActionError.svelte";
  import { myName } from "../myName";

  const { session, seat, onclose }: { session: Session; seat: number; onclose: () => void } =
    $props();

  const action = new AsyncAction();
  let name = $state(untrack(() => session.state!.seats[seat].name));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    action.run(async () => {
      await backend.rename(session.id, session.token(seat), name);
      if (session.people.length === 1) myName.value = name.trim();
      onclose();
    });
  }

  function holdFocus(input: HTMLInputElement) {
    const before = document.activeElement;
    input.focus();
    return () => before instanceof HTMLElement && before.focus();
  }
</script>

<form {onsubmit}>
  <div class="row">
    <input
      class="field"
      aria-label={t("seat-rename-label")}
      required
      pattern=".*\S.*"
      maxlength={facts()?.name_length}
      autocomplete="nickname"
      bind:value={name}
      {@attach holdFocus}
    />
    <button class="button" disabled={action.busy}>{t("seat-rename-verb")}</button>
  </div>
  <ActionError {action} />
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    width: 100%;
  }
  .row {
    gap: 6px;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
