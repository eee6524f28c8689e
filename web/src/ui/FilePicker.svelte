<script lang="ts">
  import type { Snippet } from "svelte";

  const { onchoose, children }: { onchoose: (file: File) => void; children: Snippet } = $props();

  let input: HTMLInputElement;

  function onchange() {
    const file = input.files?.[0];
    if (file) onchoose(file);
    // Or choosing the same file again, once edited, would count as no change.
    input.value = "";
  }
</script>

<input type="file" hidden bind:this={input} {onchange} />
<button type="button" class="button quiet" onclick={() => input.click()}>
  {@render children()}
</button>
