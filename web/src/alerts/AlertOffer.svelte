<!-- Offers alerts, once on each device, to someone who is waiting for a person elsewhere. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language/language.svelte";
  import type { LiveSession } from "../play/liveSession.svelte";
  import { Persisted } from "../ui/persisted.svelte";
  import AlertSwitch from "./AlertSwitch.svelte";
  import { deviceAlerts as alerts } from "./start";

  const { session }: { session: LiveSession } = $props();

  const offered = new Persisted("alerts-offered", false);
  let stage = $state<"offer" | "switch" | null>(null);
  let closer = $state<HTMLElement>();

  const { seats, current_seat } = $derived(session.state!);
  const waiting = $derived(
    session.room.hasOthers &&
      session.people.some((seat) => !seats[seat].resigned) &&
      current_seat !== null &&
      !session.people.includes(current_seat),
  );
  const possible = $derived(alerts.obstacle ? alerts.obstacle === "home-screen" : alerts.canPush);

  $effect(() => {
    if (!waiting) stage = null;
    else if (!untrack(() => offered.value)) stage = possible && !alerts.pushed ? "offer" : null;
  });

  // A move may have been made just before the page was left, so only a real chance to read it counts.
  $effect(() => {
    if (!stage) return;
    const timer = setTimeout(() => (offered.value ||= !document.hidden), 5000);
    return () => clearTimeout(timer);
  });

  function answer(yes: boolean) {
    offered.value = true;
    stage = yes ? "switch" : null;
    if (!yes) return;
    // The button that was pressed goes.
    closer?.focus();
    if (!alerts.obstacle) alerts.turnOn();
  }
</script>

{#if stage}
  <section aria-label={t("alerts-switch")} data-testid="alert-offer">
    {#if stage === "offer"}<p role="status">{t("alerts-offer")}</p>{:else}<AlertSwitch />{/if}
    <div class="actions">
      {#if stage === "offer"}
        <button class="button" onclick={() => answer(true)}>{t("alerts-offer-yes")}</button>
      {/if}
      <button class="button quiet" bind:this={closer} onclick={() => answer(false)}>
        {stage === "offer" ? t("alerts-offer-no") : t("button-close")}
      </button>
    </div>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    width: 100%;
    padding: 10px 12px;
    border: 1px solid var(--muted);
    border-radius: 12px;
    font-size: 15px;
    background: var(--panel);
    pointer-events: auto;
  }
</style>
