<!-- The bots, as the options of a `select`: the levels in order, the styles, and the host's own. -->
<script lang="ts">
  import { facts } from "../backend/facts.svelte";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { botName } from "../language/names";
  import { ownBots } from "./roster";

  /** The `chosen` option has only its name, as it must fit the closed list. */
  const { chosen }: { chosen: string } = $props();

  const roster = $derived(facts());
  const own = $derived(roster ? ownBots(roster) : []);
</script>

{#if roster}
  <optgroup label={t("bots-by-level")}>
    {#each roster.levels as bot, level (bot)}
      <option value={bot}>{t("bot-at-level", { level, bot: botName(bot) })}</option>
    {/each}
  </optgroup>
  <optgroup label={t("bots-with-style")}>
    {#each roster.styles as bot (bot)}
      <option value={bot}>
        {bot === chosen
          ? t("bot-with-style", { bot: botName(bot) })
          : t("bot-and-style", { bot: botName(bot), style: msg("bot-style", { bot }) })}
      </option>
    {/each}
  </optgroup>
  {#if own.length}
    <optgroup label={t("bots-of-host")}>
      {#each own as bot (bot)}<option value={bot}>{t("bot-choice", { bot })}</option>{/each}
    </optgroup>
  {/if}
{:else}
  <option value="normal">{t("bot-choice", { bot: botName("normal") })}</option>
{/if}
