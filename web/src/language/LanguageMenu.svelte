<!-- A button that shows the page's language, and opens the list of them all. -->
<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { t } from "./language.svelte";
  import LanguageDialog from "./LanguageDialog.svelte";

  /** A `square` button shows only its icon. */
  const { square = false }: { square?: boolean } = $props();

  const name = $derived(t("language-name"));
  const label = $derived(t("language-button", { name }));
  let open = $state(false);
</script>

<button
  type="button"
  class={["button quiet", { square }]}
  aria-label={label}
  title={label}
  aria-haspopup="dialog"
  data-testid="language"
  onclick={() => (open = true)}
>
  <Icon id="globe" />{#if !square}<span translate="no">{name}</span>{/if}
</button>
{#if open}<LanguageDialog onclose={() => (open = false)} />{/if}
