<script lang="ts">
  import { t } from "../language/language.svelte";
  import Segments from "../ui/Segments.svelte";
  import { pace, SPEEDS } from "./speed.svelte";

  const { paired = false }: { paired?: boolean } = $props();

  const speeds = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];
  const options = $derived(
    speeds.map((speed) => ({ value: speed, name: t("speed-name", { speed }) })),
  );
</script>

<Segments legend={t("speed-of-play")} {options} bind:value={pace.speed} {paired} />
