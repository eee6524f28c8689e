<!-- Reads each move to a screen reader, whichever tab is open. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { language } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { captionOf } from "../motion/caption";
  import { tellEnding } from "../play/ending";
  import { getTable } from "../play/table.svelte";

  const KEPT = 8;

  const table = getTable();
  const { session } = table;
  const lastIndex = () => session.log.at(-1)?.index ?? 0;
  let told = untrack(lastIndex);
  let count = 0;
  let news = $state.raw<{ key: number; text: string }[]>([]);

  // What one person was told must not be left for the next at a shared screen. Old news is
  // not worded afresh in a new language either, as it would be read out again.
  const viewer = $derived(session.state?.seat);
  $effect.pre(() => {
    if (viewer !== undefined && language.tag) news = [];
  });

  $effect(() => {
    const fresh = session.log.filter(({ index }) => index > told);
    const sentences = lastIndex() < told ? [msg("story-undone")] : untrack(() => tell(fresh));
    told = lastIndex();
    const added = sentences.map((it) => ({ key: count++, text: untrack(() => table.say(it)) }));
    if (added.length) news = [...untrack(() => news).slice(-KEPT), ...added];
  });

  function tell(entries: typeof session.log) {
    const lines = entries.flatMap(({ lines }) => lines).length;
    return lines ? captionOf(session.log, lines) : [];
  }
</script>

<div class="unseen" aria-live="polite" aria-relevant="additions" data-testid="announcer">
  {#each news as { key, text } (key)}<p>{text}</p>{/each}
</div>
<div class="unseen" aria-live="polite">{tellEnding(table)}</div>
