<!-- A number beside a bar that is its `share` of the room. Its colour is --p. -->
<script lang="ts">
  import { t } from "../language/language.svelte";

  const { value, share }: { value: number; share: number } = $props();
</script>

<span class="row">
  <b>{t("progress-number", { n: value })}</b>
  <span class="room"><span class="painted" style:width="{100 * share}%"></span></span>
</span>

<style>
  .row {
    gap: 6px;
  }
  b {
    min-width: 1.6em;
    text-align: right;
  }
  .room {
    display: flex;
    flex: 1;
  }
  .painted {
    height: 8px;
    border-radius: 4px;
    background: var(--p, var(--gold));
  }
</style>
