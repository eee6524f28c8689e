<!-- Text for a chat, shown as it will be pasted, with the ways to get it there. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { Copier } from "../ui/copier.svelte";
  import Icon from "../ui/Icon.svelte";

  const { label, value }: { label: string; value: string } = $props();

  const copier = new Copier();
  let field = $state<HTMLTextAreaElement>();

  /** Opens the device's share sheet. If the person cancels, that is no error. */
  const share = () => navigator.share({ text: value }).catch(() => {});
</script>

<textarea class="field" readonly rows="6" aria-label={label} {value} bind:this={field}></textarea>
<div class="actions">
  <button class="button" disabled={!value} onclick={() => copier.copy(value, field)}>
    <Icon id={copier.done ? "check" : "copy"} /><span aria-live="polite">{copier.label}</span>
  </button>
  {#if "share" in navigator}
    <button class="button quiet" disabled={!value} onclick={share}>
      <Icon id="share" />{t("link-share")}
    </button>
  {/if}
</div>

<style>
  textarea {
    height: auto;
    padding-block: 8px;
    line-height: 1.3;
    color: var(--soft);
    resize: none;
  }
</style>
