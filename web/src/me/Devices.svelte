<!-- The player's devices, each of which can be signed out. -->
<script lang="ts">
  import type { Device, Me } from "../api/types";
  import { t } from "../language/language.svelte";
  import { single } from "../play/clicks";
  import Checkbox from "../ui/Checkbox.svelte";
  import Confirm from "../ui/Confirm.svelte";
  import { ago } from "../ui/times";
  import { me } from "./me.svelte";

  /** `onleft` is called once this very device has been signed out. */
  const { player, onleft }: { player: Me; onleft: () => void } = $props();

  let chosen = $state<string | null>(null);
  let replaces = $state(false);
  const devices = $derived(player.devices.toSorted((a, b) => +b.this - +a.this));

  function toggle({ id }: Device) {
    chosen = chosen === id ? null : id;
    replaces = false;
  }

  async function signOut(device: Device) {
    if (replaces) await me.makeLink(true);
    await me.signOut(device.id);
    if (device.this) onleft();
  }
</script>

{#if devices.length}
  <ul>
    {#each devices as device (device.id)}
      {const label = $derived(device.label || t("me-device-unnamed"))}
      <li aria-label={label}>
        <div class="name">
          <b><bdi translate="no">{label}</bdi></b>
          <small>
            {device.this ? t("me-device-this") : t("me-device-seen", { when: ago(device.seen) })}
            · {device.alerts ? t("me-device-alerts") : t("me-device-no-alerts")}
          </small>
        </div>
        <button
          class="button quiet"
          aria-expanded={chosen === device.id}
          onclick={single(() => toggle(device))}
        >
          {t("me-sign-out")}
        </button>
        {#if chosen === device.id && devices.length === 1 && !player.has_link}
          <p class="fault" role="alert">{t("me-sign-out-last-no-link")}</p>
        {:else if chosen === device.id}
          <Confirm
            verb={t("me-sign-out-verb")}
            act={() => signOut(device)}
            onclose={() => (chosen = null)}
          >
            {#if devices.length === 1}
              <p>
                <b>{t("me-sign-out-last")}</b>
              </p>
            {/if}
            <p>{t("me-sign-out-about")}</p>
            {#if !device.this && player.has_link}
              <Checkbox bind:checked={replaces}>{t("me-sign-out-replace")}</Checkbox>
            {/if}
          </Confirm>
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p class="remark">{t("me-devices-none")}</p>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 8px 8px 8px 12px;
    border-radius: 10px;
    background: #05061899;
  }
  .name {
    flex: 1 1 150px;
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .name b {
    font-size: 17px;
    line-height: 1.25;
  }
  small {
    font-size: 13px;
    color: var(--muted);
  }
</style>
