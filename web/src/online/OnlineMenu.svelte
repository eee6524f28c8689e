<script lang="ts">
  const { onchoose }: { onchoose: () => void } = $props();
</script>

<button hidden onclick={onchoose}>Seats</button>
