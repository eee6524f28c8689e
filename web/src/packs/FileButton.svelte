<script lang="ts">
  import type { Upload } from "./upload.svelte";

  const { upload }: { upload: Upload } = $props();

  let input: HTMLInputElement;

  function onchange() {
    const file = input.files?.[0];
    if (file) upload.open(file);
    // Or choosing the same file again, once edited, would count as no change.
    input.value = "";
  }
</script>

<input type="file" hidden bind:this={input} {onchange} />
<button type="button" class="button quiet" onclick={() => input.click()}>Open a pack file</button>
