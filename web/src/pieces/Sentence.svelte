<!-- A message at a table, with its icons and its players' names. See Words for `spelled`. -->
<script lang="ts">
  import { parts } from "../language/language.svelte";
  import type { Message } from "../language/messages";
  import { getTable } from "../play/table.svelte";
  import Words from "./Words.svelte";

  const { message, spelled = false }: { message: Message; spelled?: boolean } = $props();

  const table = getTable();
</script>

<Words words={parts(message, table)} {spelled} />
