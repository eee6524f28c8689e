<!-- The review's own icons. -->
<script lang="ts">
  const PATHS = {
    chart: "M3 3v14h14M6.5 13l3.5-5 3 3 4-6",
    move: "m7.5 4 6 6-6 6",
    turn: "m4 4 6 6-6 6M10.5 4l6 6-6 6",
    end: "m5 4 6 6-6 6M15 4v12",
    branch: "M5 18V2M5 15c0-5 4-6 11-6m-3.5-4 4 4-4 4",
  };
  const { id, back = false }: { id: keyof typeof PATHS; back?: boolean } = $props();
</script>

<svg class={{ back }} viewBox="0 0 20 20" aria-hidden="true"><path d={PATHS[id]} /></svg>

<style>
  svg {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .back {
    scale: -1 1;
  }
</style>
