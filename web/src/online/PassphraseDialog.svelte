<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import { asking } from "./create.svelte";

  let typed = $state("");

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    asking.question?.answer(typed);
  }

  const cancel = () => asking.question?.answer(null);
</script>

{#if asking.question}
  <dialog aria-labelledby="passphrase" oncancel={cancel} {@attach (dialog) => dialog.showModal()}>
    <form {onsubmit}>
      <h2 id="passphrase">{t("passphrase-title")}</h2>
      <p>{text(asking.question.about)}</p>
      <input
        class="field"
        type="password"
        aria-label={t("passphrase-label")}
        autocomplete="current-password"
        required
        bind:value={typed}
        {@attach (input) => input.select()}
      />
      {#if asking.question.wrong}<p class="fault" role="alert">{t("passphrase-wrong")}</p>{/if}
      <div class="actions">
        <button class="button">{t("passphrase-continue")}</button>
        <button type="button" class="button quiet" onclick={cancel}>{t("button-cancel")}</button>
      </div>
    </form>
  </dialog>
{/if}

<style>
  dialog {
    width: 400px;
    margin: auto;
    padding: 20px;
    border: 1.5px solid #8b95d8;
    border-radius: 16px;
    font-size: 16px;
    color: inherit;
    background: var(--panel);
  }
  dialog::backdrop {
    background: #030412bb;
  }
  form {
    display: grid;
    gap: 12px;
  }
  h2 {
    font-size: 21px;
  }
</style>
