<!-- One of a few pictures, as a row of radio buttons. -->
<script lang="ts" generics="T extends string">
  import type { Snippet } from "svelte";

  interface Props {
    legend: string;
    options: { value: T; name: string; taken: boolean }[];
    value: T | null;
    picture: Snippet<[T]>;
  }
  let { legend, options, value = $bindable(), picture }: Props = $props();

  /** The one that is checked may be only a default, and a press on it makes it a choice. */
  function confirm(pressed: T) {
    if (pressed === value) value = pressed;
  }
</script>

<fieldset class="segments">
  <legend class="caption">{legend}</legend>
  {#each options as option (option.value)}
    <label class={["segment", { checked: option.value === value }]} title={option.name}>
      <span class={{ taken: option.taken }}>{@render picture(option.value)}</span>
      <input
        type="radio"
        name={legend}
        value={option.value}
        aria-label={option.name}
        disabled={option.taken}
        bind:group={value}
        onclick={() => confirm(option.value)}
      />
    </label>
  {/each}
</fieldset>

<style>
  label {
    flex: 1 1 40px;
    padding: 0;
  }
  .taken {
    opacity: 0.2;
  }
  :disabled {
    cursor: not-allowed;
  }

  /* Eight no longer fit in a row, so there are two even rows. */
  @media (width < 400px) {
    label:first-of-type:nth-last-of-type(8),
    label:first-of-type:nth-last-of-type(8) ~ label {
      flex-basis: 22%;
    }
  }
</style>
