<!-- What the move in view would do to a piece, as a ring and a word. -->
<script lang="ts">
  import type { Mark } from "../api/types";
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import { signed } from "../play/text";

  const { piece }: { piece: string } = $props();

  type Tone = "good" | "bad" | "plain";
  /** The tone and word for each kind of mark. The grid shows those with none by moving its tiles. */
  const LOOKS: Record<Mark["kind"], ((n: number) => [Tone, string]) | null> = {
    enter: null,
    move: null,
    fire: () => ["good", t("mark-fire")],
    idle: () => ["plain", t("mark-idle")],
    eject: () => ["bad", t("mark-eject")],
    pips: (n) => ["good", t("n-pips", { n })],
    penalty: () => ["bad", t("mark-penalty")],
    damage: () => ["bad", t("mark-damage")],
    lose: (n) => [n ? "bad" : "plain", signed(-n)],
    roll: (n) => ["good", t("mark-roll", { n })],
    pay: () => ["good", t("mark-pay")],
  };

  const table = getTable();
  const looks = $derived(
    table.marks.flatMap((mark) => {
      const look = mark.piece === piece && LOOKS[mark.kind]?.(mark.n ?? 0);
      return look ? [{ kind: mark.kind, tone: look[0], text: look[1] }] : [];
    }),
  );
</script>

{#if looks.length}
  <span class="marks on-{piece.split(':')[0]} {looks[0].tone}">
    {#each looks as { kind, tone, text }, n (n)}<b class={tone} data-mark={kind}>{text}</b>{/each}
  </span>
{/if}

<style>
  .marks {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    border-radius: inherit;
    box-shadow:
      0 0 0 2.5px var(--tone),
      0 0 12px 2px var(--tone);
    pointer-events: none;
  }
  .good {
    --tone: var(--gold);
  }
  .bad {
    --tone: #ff8c97;
  }
  .plain {
    --tone: var(--muted);
  }
  b {
    padding: 1px 6px 2px;
    border-radius: 8px;
    font: 700 13px/1 var(--body);
    color: var(--ink);
    white-space: nowrap;
    background: var(--tone);
    box-shadow: 0 0 0 1.5px var(--ink);
    translate: 0 -9px;
  }
  .on-supply {
    align-items: end;
  }
  .on-action {
    align-items: start;
    padding: 32px 0 0 5px;
  }
  /* It stands where the die would, and clear of the action's name. */
  .on-action [data-mark="pips"] {
    width: min-content;
    min-width: 38px;
    height: 38px;
    padding: 2px;
    text-align: center;
    white-space: normal;
    word-spacing: 38px;
  }
  .on-action [data-mark="pips"]::first-line {
    font-size: 18px;
  }
  :global(.lit) .on-action {
    box-shadow: none;
  }
  .on-stack {
    align-items: start;
    box-shadow: none;
  }
  /* Clear of the docks, which are drawn over the foot of a hex. */
  .on-hex {
    justify-content: center;
    padding-top: 10px;
    box-shadow: none;
  }
  .on-hex b {
    font-size: 16px;
  }
</style>
