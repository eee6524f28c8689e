<!-- A pack's faces over the page, so that a form beneath keeps what was typed. -->
<script lang="ts">
  import type { Gallery } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import { closeOnBack } from "../ui/history";
  import Icon from "../ui/Icon.svelte";
  import { setEditable } from "./editable";
  import Faces from "./Faces.svelte";

  const { pack, onclose }: { pack: Gallery; onclose: () => void } = $props();

  // The form may lie over the editor, whose faces these are not.
  setEditable(null);

  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());

  /** Scrolls to a section in place of following its link, which would add to the history. */
  function scrollToSection(event: MouseEvent) {
    const hash = (event.target as Element).closest("a")?.hash;
    if (!hash) return;
    event.preventDefault();
    dialog.querySelector(hash)?.scrollIntoView();
  }
</script>

<dialog
  bind:this={dialog}
  aria-label={t("gallery-faces")}
  {onclose}
  onclickcapture={scrollToSection}
  {@attach closeOnBack(() => dialog.close())}
>
  <header class="row">
    <h1 class="clip"><bdi>{text(pack.name)}</bdi></h1>
    <button
      type="button"
      class="button quiet square"
      aria-label={t("button-close")}
      onclick={() => dialog.close()}
    >
      <Icon id="close" size={16} />
    </button>
  </header>
  <div class="scroller"><Faces {pack} /></div>
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: 1320px;
    max-width: calc(100% - 8px);
    height: 100%;
    max-height: calc(100% - 24px);
    margin: auto;
    padding: 0;
    border: 1.5px solid #8b95d8;
    border-radius: 16px;
    color: inherit;
    background: var(--void);
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: #030412bb;
  }
  header {
    justify-content: space-between;
    padding: 10px 10px 10px 18px;
  }
  h1 {
    font: 700 20px/1.3 var(--display);
  }
  .scroller {
    padding: 0 8px 8px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
</style>
