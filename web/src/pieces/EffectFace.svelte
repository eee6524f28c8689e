<!-- An effect in icons: its options side by side, or in rows when they are long or many. -->
<script lang="ts">
  import type { Effect } from "../api/types";
  import { t } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import OptionFace from "./OptionFace.svelte";

  const { effect, flat = false }: { effect: Effect; flat?: boolean } = $props();

  const rows = $derived.by(() => {
    const { options } = effect;
    const icons = options.flatMap(({ cost, gain }) => [...cost, ...gain]).length;
    if (icons > 8) return options.map((option) => [option]);
    if (flat || options.length === 1 || icons <= 2) return [options];
    const half = Math.ceil(options.length / 2);
    return [options.slice(0, half), options.slice(half)];
  });
</script>

<span class="effect">
  {#each rows as row, r (r)}
    <span class="line">
      {#if r}<b>{t("face-or")}</b>{/if}
      {#each row as option, n (n)}
        {#if n}<Icon id="or" thin />{/if}
        <OptionFace {option} />
      {/each}
    </span>
  {/each}
</span>

<style>
  .effect {
    display: grid;
    justify-items: end;
  }
  .line {
    display: flex;
    align-items: center;
  }
  b {
    margin-right: 0.2em;
    font: 700 calc(var(--s, 20px) * 0.6) / 1 var(--body);
  }
</style>
