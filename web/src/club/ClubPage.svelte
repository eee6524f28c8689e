<script lang="ts">
  const { id }: { id: string } = $props();
</script>

<h1>{id}</h1>
