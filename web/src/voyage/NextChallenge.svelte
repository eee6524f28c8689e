<!-- After a challenge, leads to the one that follows. It stands out once a star is earned. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import { watchGoals } from "./goals.svelte";

  const watch = watchGoals(getTable());
  const next = $derived(watch.current?.next ?? undefined);
</script>

<a class={["button", watch.current?.grade ? "earned" : "quiet"]} href={addresses.voyage(next)}>
  {watch.current && !next ? t("challenges-back") : t("challenges-next")}
</a>

<style>
  .earned {
    color: var(--ink);
    background-color: var(--gold);
  }
</style>
