<!-- Opens a link where there is no address bar, as on an iPhone's home screen. -->
<script lang="ts">
  import { facts } from "../backend/facts.svelte";
  import { t } from "../language/language.svelte";
  import { leaveFor } from "../ui/history";
  import { readPasted } from "./pasted";

  const { onkey }: { onkey: (key: string) => void } = $props();

  let pasted = $state("");
  let unknown = $state(false);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const link = readPasted(pasted, [location.origin, facts()?.address ?? location.origin]);
    unknown = !link;
    if (!link) return;
    pasted = "";
    if ("key" in link) onkey(link.key);
    else leaveFor(link.address);
  }
</script>

<p class="remark">{t("me-paste-about")}</p>
<form class="row" {onsubmit}>
  <input
    class="field"
    aria-label={t("me-paste-label")}
    aria-invalid={unknown}
    required
    inputmode="url"
    enterkeyhint="go"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={pasted}
    oninput={() => (unknown = false)}
  />
  <button class="button quiet">{t("me-paste-verb")}</button>
</form>
{#if unknown}<p class="fault" role="alert">{t("me-paste-unknown")}</p>{/if}

<style>
  form {
    gap: 6px;
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
