<!-- While an answer is being shown, rings its next move and offers no other. -->
<script lang="ts">
  import { Pointer } from "../coach/pointer.svelte";
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import type { Attempt } from "./attempt.svelte";

  const { attempt }: { attempt: Attempt } = $props();

  const table = getTable();
  new Pointer(table, () => table.state.moves.find(({ move }) => move === attempt.next));

  $effect.pre(() => {
    if (!attempt.showsAnswer) return;
    const { next } = attempt;
    table.guidance = { allows: ({ move }) => move === next, reason: t("practice-other-move") };
    return () => (table.guidance = null);
  });
</script>
