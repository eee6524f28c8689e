<script lang="ts">
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";

  const table = getTable();
  const open = $derived(table.drawer === "help");
</script>

<button
  class={["button square", { quiet: !open }]}
  data-spot="help"
  aria-label={t("help-title")}
  title={t("help-title")}
  aria-expanded={open}
  onclick={() => (table.drawer = open ? null : "help")}
>
  ?
</button>

<style>
  button {
    padding-top: 3px;
    font: 700 22px/1 var(--display);
  }
</style>
