<!-- Says how a bot plays and how well, if it is one with a style. -->
<script lang="ts">
  import { facts } from "../backend/facts.svelte";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { levelOf } from "./roster";

  const { bot }: { bot: string } = $props();

  const roster = $derived(facts());
</script>

{#if roster?.styles.includes(bot)}
  <p class="remark" role="status">
    {t("bot-style-and-level", { style: msg("bot-style", { bot }), level: levelOf(bot, roster) })}
  </p>
{/if}

<style>
  p {
    padding-left: var(--indent, 0);
  }
</style>
