<!-- A key of the editor: a picture, with its name below where there is room. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Label from "../../pieces/Label.svelte";

  interface Props extends Omit<HTMLButtonAttributes, "disabled"> {
    label: string;
    caption?: string;
    /** Keeps the caption on a phone too. */
    worded?: boolean;
    chosen?: boolean;
    /** It keeps the focus, which a disabled button would lose. */
    off?: boolean;
    press: () => void;
    children?: Snippet;
  }
  const { label, caption, worded, chosen, off, press, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={["key framed", { worded }]}
  aria-label={label}
  title={label}
  aria-pressed={chosen}
  aria-disabled={off || null}
  onclick={() => off || press()}
  {...rest}
>
  {#if children}<span class="picture painted-ground" aria-hidden="true">
      {@render children()}
    </span>{/if}
  {#if caption}<span class="name" aria-hidden="true"><Label text={caption} /></span>{/if}
</button>

<style>
  .key {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 40px;
    min-height: 42px;
    padding: 4px 2px;
    border-radius: 8px;
    outline-offset: 0;
    background: #222a66;
    box-shadow:
      inset 0 1px 0 #fff3,
      inset 0 -2px 0 #0005;
  }
  .key[aria-pressed="true"] {
    background: #2457e699;
    box-shadow: inset 0 0 0 2px #7fb4ff;
  }
  .key[aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  .key:active:not([aria-disabled="true"]) {
    background: #3a47a8;
  }
  @media (hover: hover) {
    .key:hover:not([aria-disabled="true"]) {
      background-image: linear-gradient(#ffffff1c, #ffffff1c);
    }
  }
  .picture {
    --s: 28px;
    --d: 28px;
    display: flex;
    align-items: center;
    gap: 2px;
    font: 700 20px/1 var(--display);
  }
  .name {
    max-width: 100%;
    font-size: 13px;
    line-height: 1;
    color: var(--soft);
  }
  @media (width < 700px) {
    .key:not(.worded) .name {
      display: none;
    }
  }
</style>
