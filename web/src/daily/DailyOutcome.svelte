<!-- A daily deal's part of the final score sheet. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { MyProgress } from "../deals/myProgress.svelte";
  import Panel from "../deals/Panel.svelte";
  import { t, text } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import Result from "./Result.svelte";
  import { dailyTries } from "./tries";
  import { dailyName, parFact } from "./words";

  /** The `score` is null if a bot played any of the game. */
  const { date, score }: { date: string; score: number | null } = $props();

  const table = getTable();
  const { id, options } = $derived(table.session.state!);
  const progress = new MyProgress();
  const tries = $derived(dailyTries(progress.entries ?? []));
  const first = $derived(tries.get(date));
  const par = $derived(parFact(date, score ?? undefined));
  /** Two devices may each have begun a first try before they were joined. The earlier counts. */
  const isPractice = $derived(
    options.practice || (table.session.people.length > 0 && !!first && first.table !== id),
  );

  onMount(() => void progress.load());
</script>

<Panel>
  <b>{text(dailyName(date))}</b>
  {#if first?.table === id && first.game}<Result {tries} {date} game={first.game} brief />
  {:else}
    {#if par}<p>{text(par)}</p>{/if}
    {#if isPractice}<p class="remark">{t("daily-practice-about")}</p>
    {:else if score === null}<p class="remark">{t("daily-no-score-about")}</p>{/if}
  {/if}
</Panel>
