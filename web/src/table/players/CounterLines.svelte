<!-- Lines of counters, which explain themselves together. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import Count from "../../pieces/Count.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import Label from "../../pieces/Label.svelte";
  import type { Counter } from "../../play/counters";
  import Explained from "../Explained.svelte";

  interface Props {
    title: string;
    lines: { counters: Counter[]; caption?: string; spot?: string }[];
    /** Leaves out what each counter is for. */
    brief?: boolean;
  }
  const { title, lines, brief = false }: Props = $props();

  const all = $derived(lines.flatMap(({ counters }) => counters));
  const told = $derived(brief ? all.map((counter) => ({ ...counter, note: undefined })) : all);
</script>

<Explained
  label={t("counter-lines-label", {
    title,
    counters: all.map(({ name, n }) => msg("counter-label", { name, n })),
  })}
  about={{ kind: "counters", title, counters: told }}
>
  {#each lines as { counters, caption, spot }, index (index)}
    <span class="line" data-spot={spot}>
      {#if caption}<span class="label"><Label text={caption} /></span>{/if}
      {#each counters as { name, n, picture, spot }, place (place)}
        <span class={["counter", { none: !n }]}>
          <Count {n} label={name} {spot}>
            <span class="picture"><Glyph word={picture} /></span>
          </Count>
        </span>
      {/each}
    </span>
  {/each}
</Explained>

<style>
  .line {
    --s: 17px;
    --num: 14px;
    display: flex;
    align-items: center;
    justify-content: end;
    height: 20px;
  }
  .label {
    max-width: 52px;
    margin-right: 4px;
    color: var(--muted);
  }
  .counter {
    --gap: 1px;
    min-width: 38px;
  }
  .none {
    color: var(--muted);
  }
  .none .picture {
    opacity: 0.55;
  }
  .picture {
    display: grid;
    justify-items: center;
    width: var(--s);
  }
</style>
