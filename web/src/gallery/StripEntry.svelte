<script lang="ts">
  import type { Gallery } from "../api/types";
  import { t } from "../language/language.svelte";
  import Entry from "./Entry.svelte";
  import StripSide from "./StripSide.svelte";

  const { id, strip, label }: { id: string; strip: Gallery["strips"][number]; label: string } =
    $props();
</script>

<Entry {id} {label}>
  <StripSide name={t("gallery-strip-front")} hexes={strip.front} />
  <StripSide name={t("gallery-strip-back")} hexes={strip.back} />
</Entry>
