<!-- One of the page's symbols. Its size is the inherited --s unless it is given one. -->
<script lang="ts">
  const { id, size, thin = false }: { id: string; size?: number; thin?: boolean } = $props();
</script>

<svg class={["drawing", { thin }]} style:--s={size && `${size}px`} aria-hidden="true">
  <use href="#{id}" />
</svg>

<style>
  .thin {
    width: calc(var(--s, 20px) / 2);
  }
</style>
