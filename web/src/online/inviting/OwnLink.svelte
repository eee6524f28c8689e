<!-- The secret link that opens, on another device, all that this browser holds at a table. -->
<script lang="ts">
  import type { OwnTable } from "../../api/types";
  import LinkBox from "./LinkBox.svelte";
  import { keyLink } from "./links";

  const { own }: { own: OwnTable } = $props();

  const tokens = $derived(own.seats.flatMap(({ token }) => token ?? []));
  const powers = $derived(
    [tokens.length && "play as you", own.hosting && "run the table"].filter(Boolean).join(" and "),
  );
</script>

<p class="remark">
  This browser remembers you. Open this link to carry on from another device, and keep it secret:
  whoever has it can {powers}.
</p>
<LinkBox label="Your secret link" link={keyLink(own.id, [...tokens, own.host_token])} secret />
