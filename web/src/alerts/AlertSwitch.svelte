<!-- Turns this device's alerts on and off, and says how far they reach. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { addresses } from "../addresses";
  import { backend, online } from "../backend";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Checkbox from "../ui/Checkbox.svelte";
  import { deviceAlerts as alerts, keepAlertsInStep } from "./start";

  const trial = new AsyncAction();
  let sent = $state(false);

  const settled = $derived(alerts.on && !alerts.awaiting);
  const remark = $derived.by(() => {
    const { obstacle, awaiting } = alerts;
    if (obstacle === "blocked") return msg("alert-blocked");
    if (obstacle === "insecure")
      return backend.online ? msg("alerts-insecure") : msg("alert-insecure");
    if (obstacle === "home-screen" && backend.online) return msg("alerts-home-screen");
    if (obstacle) return msg("alert-unable");
    if (awaiting === "permission") return msg("alerts-asking");
    if (!backend.online) return null;
    if (awaiting === "subscription") return msg("alerts-subscribing");
    if (!alerts.canPush) return msg("alerts-no-push");
    if (!settled) return msg("alerts-about");
    if (alerts.pushed) return sent ? msg("alerts-trial-sent") : msg("alerts-pushed");
    return alerts.broken ? msg("alerts-broken") : msg("alerts-tab-only");
  });

  async function sendTrial() {
    sent = false;
    await alerts.refresh();
    if (alerts.pushed) {
      await online().player.sendTrialAlert();
      sent = true;
    } else if (alerts.on) alerts.tryInTab();
  }

  function choose(wanted: boolean) {
    sent = false;
    trial.error = null;
    alerts.on = wanted;
  }

  onMount(keepAlertsInStep);
</script>

{#snippet link(words: string)}<a href={addresses.me}>{words}</a>{/snippet}

<div class="switch" data-testid="alert-switch">
  <Checkbox bind:checked={() => alerts.on, choose} disabled={!!alerts.obstacle}>
    {backend.online ? t("alerts-switch") : t("alert-notification")}
  </Checkbox>
  <p class="remark" role="status">
    {#if remark}<Rich message={remark} tags={{ link }} />{/if}
  </p>
  <ActionError action={alerts} />
  {#if backend.online && settled}
    <div class="actions">
      {#if alerts.canPush && !alerts.pushed}
        <button class="button" onclick={() => choose(true)}>{t("alerts-upgrade")}</button>
      {/if}
      <button class="button quiet" onclick={() => trial.run(sendTrial)}>{t("alerts-trial")}</button>
    </div>
    <ActionError action={trial} />
  {/if}
</div>

<style>
  .switch {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  a {
    color: var(--text);
    text-decoration: underline;
  }
</style>
