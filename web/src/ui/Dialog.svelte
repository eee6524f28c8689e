<!-- A sheet over the stage. A native dialog would leave the stage, and lose its scale. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();

  function holdFocus(dialog: HTMLElement) {
    const before = document.activeElement;
    dialog.focus();
    return () => {
      // The table is still inert as the dialog goes.
      if (before instanceof HTMLElement) requestAnimationFrame(() => before.focus());
    };
  }
</script>

<div
  class="shade"
  role="presentation"
  onclick={(event) => event.target === event.currentTarget && event.detail < 2 && onclose()}
>
  <div
    class="dialog"
    role="dialog"
    aria-modal="true"
    aria-label={title}
    tabindex="-1"
    {@attach holdFocus}
  >
    <header class="row">
      <h2 class="clip">{title}</h2>
      <button class="button quiet square" aria-label="Close" onclick={onclose}>
        <Icon id="close" size={16} />
      </button>
    </header>
    {@render children()}
  </div>
</div>

<style>
  .shade {
    position: absolute;
    inset: 0;
    z-index: 30;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    background: #03041299;
    box-shadow: 0 0 0 100vmax #03041299;
    animation: appear 0.15s;
  }
  .dialog {
    display: flex;
    flex-direction: column;
    gap: 10px;
    max-width: 100%;
    max-height: 100%;
    padding: 10px;
    border-radius: 16px;
    outline: 0;
    background: radial-gradient(120% 70% at 50% 0, #1d3590, #0b0f36 70%);
    box-shadow:
      0 0 0 1.5px #8b95d8,
      0 20px 60px #000;
  }
  header {
    justify-content: space-between;
    padding-left: 10px;
  }
  h2 {
    font: 700 16px/1.3 var(--display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
