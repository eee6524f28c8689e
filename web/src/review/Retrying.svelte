<!-- A second try at a turn, in place of the review. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../language/language.svelte";
  import PracticeTable from "../practice/PracticeTable.svelte";
  import { addLayer, replaceAddress } from "../ui/history";
  import { getReplay } from "./replay.svelte";
  import { getRetries } from "./retries.svelte";
  import RetryCard from "./RetryCard.svelte";

  const replay = getReplay();
  const retries = getRetries();

  onMount(() => addLayer(() => retries.leave()));
  $effect(() => {
    if (retries.current) replaceAddress(replay.addressAt(retries.current.turn.index));
  });
</script>

<!-- Each attempt has a table of its own, which keeps it to the end. -->
{#each retries.current ? [retries.current] : [] as { turn, attempt } (attempt)}
  <PracticeTable {attempt} title={t("retry-title")}>
    {#snippet card()}<RetryCard {turn} {attempt} />{/snippet}
  </PracticeTable>
{/each}
