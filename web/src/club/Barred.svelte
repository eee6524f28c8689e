<!-- Says why a club cannot be shown, and what to do. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t, text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Door from "./Door.svelte";
  import Elsewhere from "./Elsewhere.svelte";
  import type { Barrier } from "./visit.svelte";

  const { barrier }: { barrier: Barrier } = $props();

  const WORDS = {
    gone: [msg("club-gone"), msg("club-gone-advice")],
    replaced: [msg("club-replaced"), msg("club-replaced-advice")],
    outsider: [msg("club-outsider"), msg("club-outsider-advice")],
  };
  const [title, advice] = $derived(WORDS[barrier]);
</script>

<Door title={text(title)}>
  <p role="alert">{text(advice)}</p>
  {#if barrier !== "gone"}<Elsewhere />{/if}
  <a class="button" href={addresses.home}>{t("link-home")}</a>
</Door>
