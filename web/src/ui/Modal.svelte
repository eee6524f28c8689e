<!-- A sheet over any page. It is a native dialog, so a table's scale does not shrink it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Heading from "./Heading.svelte";
  import { closeOnBack } from "./history";

  interface Props {
    title: string;
    /** In pixels, at the normal size of text. */
    width: number;
    /** Lets a tall sheet use all of the window's height. */
    high?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  const { title, width, high = false, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement | null;
  /** A drag that selects text can end outside the sheet, and must not close it. */
  let pressedOutside = false;

  /** Closes it, which gives the focus back. Its own event comes too late for a quick reopening. */
  function close() {
    if (!dialog) return;
    dialog.close();
    onclose();
  }

  function show(opened: HTMLDialogElement) {
    opened.showModal();
    (opened.querySelector<HTMLElement>("[data-autofocus]") ?? opened).focus();
  }

  // A file picker's `cancel` bubbles up to here.
  const onOwn = ({ target }: Event) => target === dialog && close();

  // A table beneath would take a key or a click here for a wish to drop the pick in hand.
  const onkeydown = (event: KeyboardEvent) => event.stopPropagation();

  function onclick(event: MouseEvent) {
    event.stopPropagation();
    if (pressedOutside && event.target === dialog && event.detail < 2) close();
  }
</script>

<dialog
  class={{ high }}
  aria-label={title}
  tabindex="-1"
  style:--width="{width}px"
  oncancel={onOwn}
  onclose={onOwn}
  onpointerdown={({ target }) => (pressedOutside = target === dialog)}
  {onkeydown}
  {onclick}
  bind:this={dialog}
  {@attach show}
  {@attach closeOnBack(close)}
>
  <div class="head"><Heading {title} onclose={close} /></div>
  <div class="body">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: calc(var(--width) * var(--reading));
    max-width: calc(100% - 12px);
    max-height: calc(100dvh - 2 * var(--top));
    /* Its top stays still while what it holds grows. */
    --top: clamp(6px, 50dvh - 360px, 120px);
    margin: var(--top) auto auto;
    padding: 0;
    border: 1.5px solid #8b95d8;
    border-radius: 16px;
    outline: 0;
    font-size: 15px;
    color: var(--text);
    background: radial-gradient(120% 50% at 50% 0, #182a78, #0b0f36 70%);
    animation: appear 0.15s;
  }
  .high {
    --top: clamp(6px, 50dvh - 420px, 120px);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: #030412bb;
  }
  .head {
    padding: 10px 10px 4px;
  }
  .body {
    padding: 6px 16px 16px;
    overflow: hidden auto;
    overscroll-behavior: contain;
  }

  @media (width < 500px) {
    .body {
      padding-inline: 12px;
    }
  }
</style>
