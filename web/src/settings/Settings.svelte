<!-- The settings sheet, which is the same on every page. -->
<script lang="ts">
  import { addresses, routeOf } from "../addresses";
  import { backend } from "../backend";
  import { t } from "../language/language.svelte";
  import LanguageChoice from "../language/LanguageChoice.svelte";
  import SpeedMenu from "../motion/SpeedMenu.svelte";
  import { shortcuts } from "../play/shortcuts";
  import SoundSwitch from "../sound/SoundSwitch.svelte";
  import Checkbox from "../ui/Checkbox.svelte";
  import Icon from "../ui/Icon.svelte";
  import Modal from "../ui/Modal.svelte";
  import Segments from "../ui/Segments.svelte";
  import Identity from "./Identity.svelte";
  import { settingsSheet } from "./sheet.svelte";
  import { TEXT_SIZES, textScale, type TextSize, textSize } from "./textSize";

  const sizes = $derived(
    (Object.keys(TEXT_SIZES) as TextSize[]).map((size) => ({
      value: size,
      name: t("settings-text-size-name", { size }),
    })),
  );

  $effect.pre(() => document.documentElement.style.setProperty("--reading", `${textScale()}`));
</script>

{#if settingsSheet.isOpen}
  <Modal title={t("settings-title")} width={800} onclose={() => settingsSheet.close()}>
    <div class="halves">
      <div>
        <LanguageChoice />
        <Segments legend={t("settings-text-size")} options={sizes} bind:value={textSize.value} />
        <SpeedMenu />
        <div>
          <SoundSwitch />
          <Checkbox bind:checked={shortcuts.value}>{t("table-menu-shortcuts")}</Checkbox>
        </div>
      </div>
      <div>
        <Identity session={settingsSheet.session} />
        {#if backend.online && routeOf().page !== "me"}
          <a class="button quiet" href={addresses.me}><Icon id="people" />{t("me-title")}</a>
        {/if}
      </div>
    </div>
  </Modal>
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 350px), 1fr));
    align-items: start;
    gap: 16px 32px;
  }
  .halves > div {
    display: grid;
    grid-template-columns: 100%;
    gap: 14px;
  }
</style>
