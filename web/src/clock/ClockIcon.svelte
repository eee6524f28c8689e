<script lang="ts">
  const PATHS = {
    clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5V12l3 2",
    pause: "M8 5v14M9 5v14M15 5v14M16 5v14",
    urgent: "M12 3 2 20h20zM12 10v3.5M12 17v.01",
    bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10.5 21h3",
  };

  const { id }: { id: keyof typeof PATHS } = $props();
</script>

<svg class="drawing" viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[id]} /></svg>

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
