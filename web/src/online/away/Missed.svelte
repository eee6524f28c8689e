<!-- The part of the log that someone has missed, from its beginning. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Name from "../../pieces/Name.svelte";
  import Words from "../../pieces/Words.svelte";
  import { paragraphs } from "../../play/logParagraphs";
  import { getMissedMoves } from "./missedMoves.svelte";

  const { whole = false }: { whole?: boolean } = $props();

  const missedMoves = getMissedMoves();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class={{ whole }} role="group" aria-label={t("recap-moves")} tabindex="0">
  {#each paragraphs(missedMoves.entries) as { key, seat, words } (key)}
    <p>
      {#if seat !== null}<Name {seat} />{/if}
      <Words {words} />
    </p>
  {/each}
</div>

<style>
  div {
    --s: 16px;
    min-height: 0;
    padding: 0 10px 6px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  p {
    margin-top: 2px;
    line-height: 18px;
    color: var(--soft);
    overflow-wrap: anywhere;
  }
  .whole {
    --s: 20px;
    width: 680px;
    max-width: 100%;
    font-size: 16px;
  }
  .whole p {
    margin-bottom: 8px;
    line-height: 24px;
  }
</style>
