<!-- How the table is worked, by pointer, finger and keys. -->
<script lang="ts">
  const WAYS = [
    ["Click or tap", "Plays a piece with a white outline. Any other says why it cannot be used."],
    [
      "Hover, or hold a finger",
      "Explains a piece, and shows what it would do, without playing it.",
    ],
    ["← →", "Go round everything that you can play."],
    ["↑ ↓", "Go to the nearest choice above or below."],
    ["Enter or Space", "Plays it. The focus goes on to your next choice."],
    ["Shift + arrows, or Tab", "Look around the whole table."],
    ["Escape", "Drops a pick, or closes what is open."],
    ["H", "Asks for a hint."],
    ["Ctrl + Z", "Undo."],
  ];
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<dl tabindex="0">
  {#each WAYS as [way, effect] (way)}
    <dt>{way}</dt>
    <dd>{effect}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(38%) 1fr;
    gap: 12px 16px;
    width: 560px;
    max-width: 100%;
    padding: 4px 6px 10px;
    overflow: hidden auto;
    font-size: 16px;
  }
  dt {
    font-weight: 700;
    color: var(--gold);
  }
  dd {
    color: var(--soft);
  }
</style>
