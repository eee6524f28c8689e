<!-- One of the page's symbols. Its size is the inherited --s unless it is given one. -->
<script lang="ts">
  import { pictureOf } from "../art/pictures";

  const { id, size, thin = false }: { id: string; size?: number; thin?: boolean } = $props();

  const picture = $derived(pictureOf(id));
</script>

<svg class={[picture, { thin }]} style:--s={size && `${size}px`} aria-hidden="true">
  {#if !picture}<use href="#{id}" />{/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--s, 20px);
    height: var(--s, 20px);
    overflow: visible;
  }
  .thin {
    width: calc(var(--s, 20px) / 2);
  }
</style>
