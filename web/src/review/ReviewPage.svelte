<script lang="ts">
  const { id }: { id: string } = $props();
</script>

<span hidden>{id}</span>
