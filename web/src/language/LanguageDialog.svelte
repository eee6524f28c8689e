<!-- Every language, by its own name and with its own note on who translated it. -->
<script lang="ts">
  import catalogues from "virtual:catalogues";
  import Heading from "../ui/Heading.svelte";
  import { closeOnBack } from "../ui/history";
  import Icon from "../ui/Icon.svelte";
  import { language, t } from "./language.svelte";

  const { onclose }: { onclose: () => void } = $props();

  let dialog: HTMLDialogElement | null;
  let fetching = $state<string | null>(null);
  let failed = $state<string | null>(null);

  /** Closes it, which gives the focus back. Its own event comes too late for a quick reopening. */
  function close() {
    if (!dialog) return;
    dialog.close();
    onclose();
  }

  async function choose(tag: string) {
    [fetching, failed] = [tag, null];
    const outcome = await language.choose(tag);
    if (outcome === "overtaken") return;
    fetching = null;
    if (outcome === "failed") failed = tag;
    else close();
  }

  function show(opened: HTMLDialogElement) {
    opened.showModal();
    opened.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  }

  // The table beneath would take a key or a click here for a wish to drop the pick in hand.
  const onkeydown = (event: KeyboardEvent) => event.stopPropagation();

  function onclick(event: MouseEvent) {
    event.stopPropagation();
    if (event.target === dialog && event.detail < 2) close();
  }
</script>

<dialog
  aria-label={t("language-title")}
  oncancel={close}
  onclose={close}
  {onkeydown}
  {onclick}
  bind:this={dialog}
  {@attach show}
  {@attach closeOnBack(close)}
>
  <div>
    <Heading title={t("language-title")} onclose={close} />
    {#each Object.entries(catalogues) as [tag, { name, note }] (tag)}
      {const current = $derived(tag === language.tag)}
      <button
        type="button"
        class={["button", { quiet: !current }]}
        lang={tag}
        translate="no"
        aria-current={current}
        onclick={() => choose(tag)}
      >
        <span><b>{name}</b> <small>{note}</small></span>
        {#if current}<Icon id="check" />{/if}
      </button>
    {/each}
    <p class={fetching ? "remark" : "unseen"} role="status">
      {fetching && t("language-fetching", { name: catalogues[fetching].name })}
    </p>
    {#if failed}
      <p class="fault" role="alert">{t("language-failed", { name: catalogues[failed].name })}</p>
    {/if}
  </div>
</dialog>

<style>
  dialog {
    width: 360px;
    margin: min(14vh, 120px) auto auto;
    max-height: 80dvh;
    padding: 0;
    border: 1.5px solid #8b95d8;
    border-radius: 16px;
    color: var(--text);
    text-shadow: none;
    background: var(--panel);
  }
  dialog::backdrop {
    background: #030412bb;
  }
  div {
    display: grid;
    gap: 8px;
    padding: 16px;
  }
  button {
    justify-content: space-between;
    padding: 9px 14px 11px;
    text-align: left;
  }
  span {
    display: grid;
    gap: 2px;
  }
  b {
    font-size: 18px;
  }
  small {
    font: 500 14px/1.25 var(--body);
  }
</style>
