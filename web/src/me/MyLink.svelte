<!-- The player's secret link, which stays off the screen until it is asked for. -->
<script lang="ts">
  import { playerLink } from "../addresses";
  import type { Me } from "../api/types";
  import { facts } from "../backend/facts.svelte";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import HowToHost from "../online/inviting/HowToHost.svelte";
  import LinkBox from "../online/inviting/LinkBox.svelte";
  import { single } from "../play/clicks";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { me } from "./me.svelte";

  const { player }: { player: Me } = $props();

  const action = new AsyncAction();
  /** The link that was asked for. One that takes its place starts hidden. */
  let revealed = $state<string | null>(null);
  let replacing = $state(false);
  const shown = $derived(player.link !== null && player.link === revealed);

  async function make(replace: boolean) {
    await me.makeLink(replace);
    revealed = me.current!.link;
  }

  function toggle() {
    if (player.has_link) revealed = shown ? null : player.link;
    else action.run(() => make(false));
  }
</script>

<p class="remark">{t("me-link-about")}</p>
<p class="warning"><Rich message={msg("me-link-warning")} /></p>
{#if player.has_link && !player.link}<p class="remark">{t("me-link-elsewhere")}</p>{/if}
<div class="actions">
  {#if player.link || !player.has_link}
    <button class={["button", { quiet: shown }]} onclick={single(toggle)}>
      {#if !player.has_link}{t("me-link-make")}
      {:else}{shown ? t("me-link-hide") : t("me-link-show")}{/if}
    </button>
  {/if}
  {#if player.has_link}
    <button
      class="button quiet"
      aria-expanded={replacing}
      onclick={single(() => (replacing = !replacing))}
    >
      {t("me-link-replace")}
    </button>
  {/if}
</div>
<ActionError {action} />
{#if replacing && player.has_link}
  <Confirm verb={t("me-replace-verb")} act={() => make(true)} onclose={() => (replacing = false)}>
    <p>{t("me-link-replace-about")}</p>
  </Confirm>
{/if}
{#if shown}
  <LinkBox
    label={t("me-link-title")}
    link={playerLink(facts()?.address ?? location.origin, player.link!)}
    main
    secret
  />
  <HowToHost />
{/if}

<style>
  .warning {
    padding-left: 10px;
    border-left: 3px solid var(--gold);
    line-height: 1.3;
  }
</style>
