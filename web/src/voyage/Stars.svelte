<!-- A row of stars, of which so many are `lit`. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { MOST_STARS } from "./stars";

  interface Props {
    lit: number;
    of?: number;
    size?: number;
    /** What a screen reader says in place of how many are lit. */
    label?: string;
  }
  const { lit, of = MOST_STARS, size = 16, label }: Props = $props();
</script>

<span
  role="img"
  aria-label={label ?? t("challenges-stars-of", { n: lit, of })}
  style:--s="{size}px"
>
  {#each { length: of }, n (n)}
    <svg class={["drawing", { lit: n < lit }]} viewBox="0 0 24 24" aria-hidden="true">
      <path d="m12 2 3 6.8 7.4.7-5.6 4.9 1.7 7.3-6.5-3.9-6.5 3.9 1.7-7.3L1.6 9.5 9 8.8z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 1px;
  }
  svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linejoin: round;
    color: #8b95d8;
  }
  .lit {
    fill: currentColor;
    color: var(--gold);
  }
</style>
