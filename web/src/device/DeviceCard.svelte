<!-- Says where the games are kept, and backs them up. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { DeviceBackend, Restored } from "../backend/interface";
  import { t } from "../language/language.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Card from "../ui/Card.svelte";
  import { download } from "../ui/download";
  import FilePicker from "../ui/FilePicker.svelte";
  import Icon from "../ui/Icon.svelte";
  import { readTabStorage, writeTabStorage } from "../ui/tabStorage";

  const { device }: { device: DeviceBackend } = $props();

  const action = new AsyncAction();
  let restored = $state(readTabStorage<Restored>("restored"));
  /** The name of the backup that has just been made. */
  let saved = $state<string | null>(null);

  onMount(() => {
    writeTabStorage("restored", null);
    // Nobody is in the middle of anything as the home page opens.
    if (!restored) device.applyUpdate();
  });

  const backUp = () =>
    action.run(async () => {
      saved = restored = null;
      const name = `black-angel-backup-${new Date().toISOString().slice(0, 10)}.json`;
      download(await device.backUp(), name);
      saved = name;
    });

  const restore = (file: File) =>
    action.run(async () => {
      saved = restored = null;
      const counts = await device.restore(file);
      // Settings are read as the page loads.
      if (writeTabStorage("restored", counts)) location.reload();
      else restored = counts;
    });
</script>

<Card title={t("site-device")}>
  <p class="remark">
    {device.status.persistent ? t("site-kept-for-good") : t("site-kept-for-now")}
  </p>
  {#if device.status.offline}
    <p class="remark" data-testid="offline-ready">{t("site-offline-ready")}</p>
  {/if}
  <div class="actions">
    <button class="button quiet" onclick={backUp}><Icon id="download" />{t("site-back-up")}</button>
    <FilePicker onchoose={restore}><Icon id="upload" />{t("site-restore")}</FilePicker>
  </div>
  {#if action.busy}<p role="status">{t("site-working")}</p>{/if}
  {#if saved}
    <p role="status" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>
      {t("device-backed-up", { file: saved })}
    </p>
  {/if}
  {#if restored}
    <div role="status" {@attach (lines) => lines.scrollIntoView({ block: "nearest" })}>
      <p>{t("site-restored", { restored: restored.restored, present: restored.present })}</p>
      {#if restored.packs.restored}
        <p>{t("site-restored-packs", { n: restored.packs.restored })}</p>
      {/if}
      {#if restored.packs.damaged}
        <p class="fault">{t("site-restored-damaged-packs", { n: restored.packs.damaged })}</p>
      {/if}
      {#if restored.damaged}
        <p class="fault">{t("site-restored-damaged", { n: restored.damaged })}</p>
      {/if}
    </div>
  {/if}
  <ActionError {action} />
  <p class="remark"><a href="licenses.txt" target="_blank">{t("site-licences")}</a></p>
</Card>

<style>
  a {
    color: inherit;
  }
</style>
