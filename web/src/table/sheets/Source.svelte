<!-- The name of a source of VP, with a note where the name is not enough. -->
<script lang="ts">
  const { source, label }: { source: string; label: string } = $props();

  const NOTES: Partial<Record<string, string>> = {
    "owners-use": "A use for each visitor’s die",
    hal: "VP in place of goods, tiles and idle dice",
    "unused-pips": "Left over at Sequence B",
    spes: "1 VP for two resources, ships or robots",
  };
</script>

{label}{#if NOTES[source]}<small>{NOTES[source]}</small>{/if}

<style>
  small {
    display: block;
    font-size: max(11px, 0.8em);
    line-height: 1.15;
    color: var(--muted);
  }
</style>
