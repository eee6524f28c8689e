<!-- One of the numbers from 1, in one tap. -->
<script lang="ts">
  import Key from "./Key.svelte";
  import Keys from "./Keys.svelte";

  interface Props {
    title: string;
    most: number;
    value: number;
    beside?: boolean;
    onchoose: (n: number) => void;
  }
  const { title, most, value, beside, onchoose }: Props = $props();
</script>

<Keys {title} columns={most} {beside}>
  {#each { length: most }, index (index)}
    {const n = index + 1}
    <Key label={String(n)} chosen={n === value} press={() => onchoose(n)}>{n}</Key>
  {/each}
</Keys>
