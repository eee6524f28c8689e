<script lang="ts">
  import type { Gallery } from "../api/types";
  import Entry from "./Entry.svelte";
  import StripSide from "./StripSide.svelte";

  const { strip, label }: { strip: Gallery["strips"][number]; label: string } = $props();
</script>

<Entry {label}>
  <StripSide name="Front" hexes={strip.front} />
  <StripSide name="Back" hexes={strip.back} />
</Entry>
