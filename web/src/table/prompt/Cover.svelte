<!-- Covers the hand that is showing at a shared screen, until someone takes over. -->
<script lang="ts">
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  const { onchoose }: { onchoose?: () => void } = $props();

  const { live } = getTable();

  function cover() {
    onchoose?.();
    live?.cover();
  }
</script>

{#if live?.canCover}
  <button class="button quiet" onclick={single(cover)}><Icon id="lock" />Cover the hand</button>
{/if}
