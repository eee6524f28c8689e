<!-- An attempt on the real table, with the card that sets its task. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { notePress } from "../play/clicks";
  import Stage from "../table/Stage.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import AnswerGuide from "./AnswerGuide.svelte";
  import type { Attempt } from "./attempt.svelte";

  const { attempt, title, card }: { attempt: Attempt; title: string; card: Snippet } = $props();
</script>

<svelte:window onclickcapture={notePress} />
<BrowserTab {title} calling={false} />

<Stage session={attempt} {card}><AnswerGuide {attempt} /></Stage>
