<script lang="ts">
  const { seat }: { seat: number } = $props();
</script>

<span hidden>{seat}</span>
