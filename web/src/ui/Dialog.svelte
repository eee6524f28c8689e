<!-- A sheet over the stage. A native dialog would leave the stage, and lose its scale. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { borrowFocus } from "./focus";
  import Heading from "./Heading.svelte";
  import { closeOnBack } from "./history";

  interface Props {
    title: string;
    /** The id of what a screen reader is to say after the title. */
    describedBy?: string;
    onclose: () => void;
    children: Snippet;
  }
  const { title, describedBy, onclose, children }: Props = $props();

  /** Keeps Tab among the dialog's own controls. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key !== "Tab") return;
    const dialog = event.currentTarget;
    const stops = [
      ...dialog.querySelectorAll<HTMLElement>("a, button, input, select, textarea, [tabindex]"),
    ].filter(
      (stop) => stop.tabIndex >= 0 && !stop.matches(":disabled") && stop.getClientRects().length,
    );
    const [leaving, next] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (event.target !== leaving && !(event.shiftKey && event.target === dialog)) return;
    event.preventDefault();
    next?.focus();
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
    aria-describedby={describedBy}
    tabindex="-1"
    {onkeydown}
    {@attach borrowFocus}
    {@attach closeOnBack(() => onclose())}
  >
    <Heading {title} {onclose} />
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
</style>
