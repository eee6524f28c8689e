<!-- "You and your devices". While a player's link awaits an answer, it shows only that question. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { addresses, clearSecretInAddress, secretInAddress } from "../addresses";
  import AlertSwitch from "../alerts/AlertSwitch.svelte";
  import { deviceAlerts } from "../alerts/start";
  import { t } from "../language/language.svelte";
  import { type Message, msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import Card from "../ui/Card.svelte";
  import Logo from "../ui/Logo.svelte";
  import Page from "../ui/Page.svelte";
  import { readTabStorage, writeTabStorage } from "../ui/tabStorage";
  import DeleteMe from "./DeleteMe.svelte";
  import Devices from "./Devices.svelte";
  import JoinQuestion from "./JoinQuestion.svelte";
  import { me } from "./me.svelte";
  import MyLink from "./MyLink.svelte";
  import MyName from "./MyName.svelte";
  import PasteLink from "./PasteLink.svelte";

  const REFRESH_MS = 5000;

  /** The key that is being asked about. The tab keeps it until the answer, for a reload. */
  let key = $state(readTabStorage<string>("player-key"));
  /** What has just been done. */
  let outcome = $state.raw<Message | null>(null);
  const loading = new AsyncAction();

  const load = () => loading.run(() => me.refresh());

  function ask(about: string | null, done: Message | null = null) {
    writeTabStorage("player-key", about);
    key = about;
    outcome = done;
  }

  function takeKey() {
    const opened = secretInAddress("key");
    if (!opened) return;
    clearSecretInAddress();
    ask(opened);
  }

  // The server has dropped the alerts of a device that was signed out, and the switch must follow.
  $effect(() => {
    if (me.signedOut) untrack(() => deviceAlerts.refresh());
  });

  takeKey();
  onMount(() => {
    load();
    // A device that scans the code then appears in the list. One that fails leaves it as it was.
    const timer = setInterval(() => !document.hidden && me.current?.id && load(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:window onhashchange={takeKey} />

<BrowserTab title={t("me-title")} calling={false} />

<Page>
  <header>
    <div class="row">
      <a href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a><SettingsButton />
    </div>
    <h1>{t("me-title")}</h1>
    <p>{t("me-about")}</p>
  </header>
  {#if key}
    {#key key}
      <div class="question"><JoinQuestion link={key} onclose={(done) => ask(null, done)} /></div>
    {/key}
  {:else}
    {#key outcome}
      {#if outcome}
        <div class="outcome glass row" role="status" tabindex="-1" {@attach (it) => it.focus()}>
          <p><Rich message={outcome} /></p>
          <a class="button" href={addresses.home}>
            {me.current?.id ? t("me-to-games") : t("link-home")}
          </a>
        </div>
      {/if}
    {/key}
    {#if me.current}
      <div class="columns">
        <div>
          <Card title={t("your-name")}><MyName /></Card>
          <Card title={t("me-link-title")}><MyLink player={me.current} /></Card>
          <Card title={t("me-paste-title")}><PasteLink onkey={ask} /></Card>
        </div>
        <div>
          <Card title={t("me-devices-title")}>
            <Devices player={me.current} onleft={() => (outcome = msg("me-signed-out"))} />
          </Card>
          <Card title={t("me-alerts-title")}><AlertSwitch /></Card>
          <Card title={t("me-delete")}>
            <DeleteMe ondone={() => (outcome = msg("me-deleted"))} />
          </Card>
        </div>
      </div>
    {:else if loading.error}
      <div class="question">
        <ActionError action={loading} />
        <button class="button" onclick={load}>{t("button-try-again")}</button>
      </div>
    {/if}
  {/if}
</Page>

<style>
  header {
    display: grid;
    gap: 6px;
    text-shadow: 0 2px 10px #000;
  }
  header .row {
    justify-content: space-between;
  }
  header a {
    padding: 5px 0;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  h1 {
    font: 700 clamp(25px, 4vw, 40px) / 1.1 var(--display);
  }
  p {
    font-size: 17px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  header p {
    color: var(--soft);
  }
  .question {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    max-width: 600px;
  }
  .outcome {
    flex-wrap: wrap;
    gap: 10px;
    padding: 12px 18px;
    border-radius: 14px;
  }
  .outcome p {
    flex: 1 1 240px;
  }
</style>
