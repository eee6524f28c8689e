<!-- Covers the hand that is showing at a shared screen, until someone takes over. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  const { onchoose }: { onchoose?: () => void } = $props();

  const screen = getTable().live?.screen;

  function cover() {
    onchoose?.();
    screen?.cover();
  }
</script>

{#if screen?.canCover}
  <button class="button quiet" onclick={single(cover)}>
    <Icon id="lock" />{t("screen-cover")}
  </button>
{/if}
