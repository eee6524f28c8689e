<!-- The guide comes back when the end is triggered, to say what is left to play for. -->
<script lang="ts">
  import type { LessonEnding } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import { getTable } from "../play/table.svelte";
  import GuideCard from "./GuideCard.svelte";
  import Spotlight from "./Spotlight.svelte";

  const { ending, onclose }: { ending: LessonEnding; onclose: () => void } = $props();

  const table = getTable();
  let card = $state<HTMLElement>();
</script>

<GuideCard title={text(ending.title)} bind:element={card}>
  <p><Sentence message={ending.text} spelled /></p>
  {#snippet buttons()}<button class="button" onclick={onclose}>
      {t("guide-got-it")}
    </button>{/snippet}
</GuideCard>
{#if !table.playback.trailing}<Spotlight spots={ending.spots} beside={card} />{/if}
