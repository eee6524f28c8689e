<!-- A score as a row of squares, if need be `keyed` with what their colours mean. -->
<script lang="ts">
  import type { GameFinished } from "../deals/types";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { squaresOf, VP_A_SQUARE } from "./squares";

  const { game, keyed }: { game: GameFinished; keyed: boolean } = $props();

  const squares = $derived(squaresOf(game.score, game.sources));
  const parts = $derived(squares.filter((part, n) => squares.indexOf(part) === n));
  const counts = $derived(
    parts.map((part) =>
      msg("daily-squares-part", {
        part: msg("daily-part", { part }),
        n: squares.filter((it) => it === part).length * VP_A_SQUARE,
      }),
    ),
  );
</script>

{#if squares.length}
  <div class="row" role="img" aria-label={t("daily-squares", { counts })}>
    {#each squares as part, n (n)}<span class="painted {part}"></span>{/each}
  </div>
  {#if keyed}
    <ul class="row remark" aria-hidden="true">
      {#each parts as part (part)}
        <li class="row"><span class="painted {part}"></span>{t("daily-part", { part })}</li>
      {/each}
      <li>{t("daily-square-is", { n: VP_A_SQUARE })}</li>
    </ul>
  {/if}
{/if}

<style>
  div,
  ul {
    flex-wrap: wrap;
    justify-content: center;
  }
  ul {
    gap: 2px 12px;
  }
  span {
    width: 22px;
    aspect-ratio: 1;
    border-radius: 22%;
    background: #e6e7ee;
    box-shadow: inset 0 -2px 0 #0004;
  }
  li span {
    width: 12px;
  }
  .placing {
    background: #ff9433;
  }
  .ejected {
    background: #f7ee45;
  }
  .activating {
    background: #52d95f;
  }
  .tiles {
    background: var(--azure);
  }
  .advanced {
    background: #b37aff;
  }
</style>
