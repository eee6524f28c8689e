<script lang="ts">
  import type { Gallery } from "../api/types";
  import { listed, plural } from "../play/text";
  import Icon from "../ui/Icon.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { pack }: { pack: Gallery } = $props();
  const spaces = $derived(listed(pack.display_prices.map(String)));
</script>

<Entry label="Technology display">
  <Side text="From its entry to its end, the spaces cost {spaces} pips.">
    <Icon id="tile" size={44} />
  </Side>
</Entry>
<Entry label="Advanced row">
  <Side text="Each advanced tile costs {plural(pack.advanced_price, 'pip')}.">
    <Icon id="advanced" size={44} />
  </Side>
</Entry>
