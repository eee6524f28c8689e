<!-- The page of a table that cannot be shown. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { addresses } from "../addresses";
  import { tellsOfDamage } from "../backend/errors";
  import { t, text } from "../language/language.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import { type Message, msg } from "../language/messages";
  import { me } from "../me/me.svelte";
  import type { Session } from "../play/session.svelte";
  import Logo from "../ui/Logo.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";

  const { session }: { session: Session } = $props();

  interface Trouble {
    title: Message;
    advice: Message;
    /** The words on a button that reloads the page, if that may help. */
    again?: Message;
  }

  /** Returns what to say. The reasons for 403 and 404 are worded for scripts, and add nothing. */
  function troubleOf(status: number | null, reason: Message): Trouble {
    if (status === 403) {
      const again = msg("failure-watch");
      if (me.signedOut)
        return { title: msg("me-failure-signed-out"), advice: msg("me-failure-advice"), again };
      return { title: msg("failure-link"), advice: msg("failure-link-advice"), again };
    }
    if (status === 404)
      return { title: msg("failure-no-table"), advice: msg("failure-no-table-advice") };
    // A fault of the server's own is no reason to delete a game.
    if (tellsOfDamage(reason))
      return { title: msg("failure-damaged"), advice: msg("failure-damaged-advice", { reason }) };
    const again = msg("button-try-again");
    if (status !== 429) return { title: msg("failure-other"), advice: reason, again };
    return { title: msg("failure-limit"), advice: msg("failure-limit-advice", { reason }), again };
  }

  const { title, advice, again } = $derived(troubleOf(session.failureStatus, session.failure!));

  // The table refuses a device that was signed out just as it does a link that was replaced.
  onMount(() => {
    if (session.failureStatus === 403 && me.current?.id) me.refresh().catch(() => {});
  });
</script>

<BrowserTab title={text(title)} calling={false} />

<main class="glass">
  <Logo />
  <div role="alert">
    <h1>{text(title)}</h1>
    <p>{text(advice)}</p>
  </div>
  <div class="actions">
    {#if again}<button class="button" onclick={() => location.reload()}>{text(again)}</button>{/if}
    <a class={["button", { quiet: again }]} href={addresses.home}>{t("link-home")}</a>
    {#if me.signedOut}<a class="button quiet" href={addresses.me}>{t("me-title")}</a>{/if}
    <SettingsButton square />
  </div>
</main>

<style>
  main {
    display: grid;
    justify-items: center;
    gap: 20px;
    width: min(460px, 92%);
    margin: 24vh auto 0;
    padding: 28px;
    font-size: 17px;
    text-align: center;
  }
  h1 {
    margin-bottom: 8px;
    font-size: 26px;
  }
  p {
    line-height: 1.35;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  .button {
    min-width: 130px;
  }
</style>
