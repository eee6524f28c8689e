<!-- One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="T">
  interface Props {
    legend: string;
    options: { value: T; name: string }[];
    value: T;
    /** Two to a row, for a narrow place. */
    paired?: boolean;
  }
  let { legend, options, value = $bindable(), paired = false }: Props = $props();
</script>

<fieldset class={["segments", { paired }]}>
  <legend class="caption">{legend}</legend>
  {#each options as option (option.value)}
    <label class={["segment", { checked: option.value === value }]}>
      <input type="radio" name={legend} value={option.value} bind:group={value} />
      {option.name}
    </label>
  {/each}
</fieldset>

<style>
  .paired {
    display: grid;
    grid-template-columns: 1fr 1fr;
    margin: 4px 0;
  }
</style>
