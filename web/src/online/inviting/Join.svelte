<!-- A guest picks a name and a free seat. -->
<script lang="ts">
  import { facts } from "../../backend/facts.svelte";
  import { t } from "../../language/language.svelte";
  import { AsyncAction } from "../../ui/asyncAction.svelte";
  import ActionError from "../../ui/ActionError.svelte";
  import Segments from "../../ui/Segments.svelte";
  import { myName } from "../myName";

  interface Props {
    free: number[];
    join: (name: string, seat: number) => Promise<void>;
  }
  const { free, join }: Props = $props();

  const action = new AsyncAction();
  let name = $state(myName.value);
  let wanted = $state(-1);
  const seat = $derived(free.includes(wanted) ? wanted : free[0]);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    myName.value = name.trim();
    action.run(() => join(myName.value, seat));
  }
</script>

<form {onsubmit}>
  <label>
    <span class="caption">{t("your-name")}</span>
    <input
      class="field"
      required
      pattern=".*\S.*"
      maxlength={facts()?.name_length}
      autocomplete="nickname"
      bind:value={name}
      {@attach (input) => input.focus()}
    />
  </label>
  {#if free.length > 1}
    <Segments
      legend={t("join-seat")}
      options={free.map((n) => ({
        value: n,
        name: t("seat-numbered", { number: n + 1 }),
      }))}
      bind:value={() => seat, (n) => (wanted = n)}
    />
  {/if}
  <ActionError {action} />
  <button class="button" disabled={action.busy}>{t("join-take")}</button>
  <p class="remark">{t("join-about")}</p>
</form>

<style>
  form,
  label {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }
  label {
    gap: 6px;
  }
  .button {
    height: 46px;
    font-size: 17px;
  }
</style>
