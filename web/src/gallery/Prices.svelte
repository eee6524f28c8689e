<script lang="ts">
  import type { Gallery } from "../api/types";
  import { t } from "../language/language.svelte";
  import { verbatim } from "../language/messages";
  import Icon from "../ui/Icon.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { pack }: { pack: Gallery } = $props();
  const prices = $derived(pack.display_prices.map((price) => verbatim(String(price))));
</script>

<Entry id="prices" label={t("technology-display")}>
  <Side text={t("gallery-display-prices", { prices })}>
    <Icon id="tile" size={44} />
  </Side>
</Entry>
<Entry id="prices" label={t("gallery-advanced-row")}>
  <Side text={t("gallery-advanced-price", { n: pack.advanced_price })}>
    <Icon id="advanced" size={44} />
  </Side>
</Entry>
