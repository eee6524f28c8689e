<!-- Reads each move to a screen reader, whichever tab is open. -->
<script lang="ts">
  import { untrack } from "svelte";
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

  // What one person was told must not be left for the next at a shared screen.
  const viewer = $derived(session.state?.seat);
  $effect.pre(() => {
    if (viewer !== undefined) news = [];
  });

  $effect(() => {
    const fresh = session.log.filter(({ index }) => index > told);
    const texts = lastIndex() < told ? ["The move is taken back"] : untrack(() => tell(fresh));
    told = lastIndex();
    const added = texts.map((text) => ({ key: count++, text }));
    if (added.length) news = [...untrack(() => news).slice(-KEPT), ...added];
  });

  function tell(entries: typeof session.log) {
    const lines = entries.flatMap(({ lines }) => lines).length;
    return (lines ? captionOf(session.log, lines) : []).map(({ seat, words }) => {
      const deed = table.say(words);
      return seat === null ? deed : `${table.name(seat)} ${deed}`;
    });
  }
</script>

<div class="unseen" aria-live="polite" aria-relevant="additions" data-testid="announcer">
  {#each news as { key, text } (key)}<p>{text}.</p>{/each}
</div>
<div class="unseen" aria-live="polite">{tellEnding(table)}</div>
