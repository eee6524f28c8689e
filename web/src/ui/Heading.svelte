<!-- The title of a dialog or a drawer, and the button that closes it. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import Icon from "./Icon.svelte";

  const { title, onclose }: { title: string; onclose: () => void } = $props();
</script>

<div class="row">
  <h2>{title}</h2>
  <button class="button quiet square" aria-label={t("button-close")} onclick={onclose}>
    <Icon id="close" size={16} />
  </button>
</div>

<style>
  div {
    flex: none;
    justify-content: space-between;
    gap: 10px;
    padding-left: 6px;
  }
  h2 {
    font: 700 16px/1.2 var(--display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
    overflow-wrap: anywhere;
  }
</style>
