<script lang="ts">
  let { seconds = $bindable() }: { seconds: number | null } = $props();
</script>

<input bind:value={seconds} />
