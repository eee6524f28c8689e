<!-- Shows the engine's loading, and why the bots cannot move, over any page. -->
<script lang="ts">
  import type { DeviceStatus } from "../backend/interface";
  import { t, text } from "../language/language.svelte";

  const { status }: { status: DeviceStatus } = $props();
</script>

{#if status.trouble}
  <p class="note" role="alert">{text(status.trouble)}</p>
{:else if status.loading !== null}
  <label class="note" data-testid="engine-progress">
    {#if status.loading < 1}
      {t("site-loading")}<progress value={status.loading}></progress>
    {:else}
      {t("site-starting")}<progress></progress>
    {/if}
  </label>
{/if}

<style>
  .note {
    position: fixed;
    z-index: 100;
    inset: auto 14px 14px auto;
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: 92%;
    padding: 10px 16px;
    border-radius: 12px;
    font-size: 16px;
    color: var(--text);
    background: #12163a;
    box-shadow:
      0 0 0 1.5px #8b95d8,
      0 8px 30px #000;
    pointer-events: none;
  }
  progress {
    width: 120px;
    color: var(--gold);
    accent-color: currentColor;
  }
</style>
