<script lang="ts">
  import { t } from "../language/language.svelte";
  import type { Session } from "../play/session.svelte";
  import Icon from "../ui/Icon.svelte";
  import { settingsSheet } from "./sheet.svelte";

  /** A `square` button shows only its icon. */
  const { square = false, session }: { square?: boolean; session?: Session } = $props();
</script>

<button
  type="button"
  class={["button quiet", { square }]}
  aria-label={t("settings-title")}
  title={t("settings-title")}
  aria-haspopup="dialog"
  data-testid="settings"
  onclick={() => settingsSheet.open(session)}
>
  <Icon id="gear" />{#if !square}{t("settings-title")}{/if}
</button>
