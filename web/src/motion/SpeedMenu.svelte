<script lang="ts">
  import Segments from "../ui/Segments.svelte";
  import { pace, SPEEDS } from "./speed.svelte";

  const speeds = Object.keys(SPEEDS) as (keyof typeof SPEEDS)[];
  const options = speeds.map((value) => ({ value, name: SPEEDS[value].name }));
</script>

<Segments legend="Speed of play" {options} bind:value={pace.speed} paired />
