<!-- Asks a guest whether they already have a seat, which they took in another browser. -->
<script lang="ts">
  const { seated, onnew }: { seated: string[]; onnew: () => void } = $props();

  let chosen = $state<string | null>(null);
</script>

<p>Have you already joined, on another device or in another app?</p>
<div class="actions">
  <button class="button" onclick={onnew} {@attach (button) => button.focus()}>No, I am new</button>
  {#each seated as name (name)}
    <button class="button quiet" aria-pressed={chosen === name} onclick={() => (chosen = name)}>
      <span class="clip">I am <bdi>{name}</bdi></span>
    </button>
  {/each}
</div>
<p class="remark" role="status">
  {#if chosen}
    Your seat is kept, so do not take a second one. Where you joined, copy “Your link” and open it
    here. If you cannot, ask the host for a new link to your seat.
  {/if}
</p>

<style>
  .button {
    max-width: 100%;
  }
</style>
