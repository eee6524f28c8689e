<!-- The secret link that opens, on another device, all that this browser holds at a table. -->
<script lang="ts">
  import type { OwnTable } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import ReplaceHostLink from "../seats/ReplaceHostLink.svelte";
  import LinkBox from "./LinkBox.svelte";
  import { keyLink } from "./links";

  const { own }: { own: OwnTable } = $props();

  const tokens = $derived(own.seats.flatMap(({ token }) => token ?? []));
  const powers = $derived(!own.hosting ? "play" : tokens.length ? "both" : "host");
</script>

<p class="remark">{t("own-link-about", { powers })}</p>
<LinkBox label={t("own-link-label")} link={keyLink(own.id, [...tokens, own.host_token])} secret />
{#if own.hosting}<ReplaceHostLink />{/if}
