<script lang="ts">
  const { text, label }: { text: string; label: string } = $props();

  const outline = (rows: boolean[][]) =>
    rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
</script>

<div>
  {#await import("uqr") then { encode }}
    {const code = $derived(encode(text, { ecc: "M", border: 3 }))}
    <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}>
      <path d={outline(code.data)} shape-rendering="crispEdges" />
    </svg>
  {/await}
</div>

<style>
  div {
    width: 200px;
    height: 200px;
    margin: 4px auto 0;
    border-radius: 10px;
    background: #fff;
  }
  svg {
    display: block;
  }
</style>
