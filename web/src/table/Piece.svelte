<!--
  Anything on the table that can be clicked or inspected. It lights up when its `name` is a next
  pick, with an outline rounded by --radius.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { single } from "../play/clicks";
  import type { Subject } from "../play/inspector.svelte";
  import { getTable } from "../play/table.svelte";

  interface Props {
    /** As offers call it. A piece without one is only looked at. */
    name?: string | null;
    /** Where it differs from `name`. */
    spot?: string | null;
    copy?: number;
    label: string;
    about?: Subject | null;
    /** Lies over its whole parent, in place of wrapping a face. */
    cover?: boolean;
    /** Leaves the outline to its parent. */
    bare?: boolean;
    onopen?: () => void;
    children?: Snippet;
  }
  const {
    name = null,
    spot = name,
    copy = 0,
    label,
    about = null,
    cover = false,
    bare = false,
    onopen,
    children,
  }: Props = $props();

  const HOVER_MS = 280;
  /** For a piece that shows only what a click would do, such as the path to a hex. */
  const GLANCE_MS = 90;
  const PRESS_MS = 420;

  const table = getTable();
  const { picker, inspector, session } = table;
  const pointed = $derived(name !== null && table.pointed.includes(name));
  const lit = $derived(name !== null && picker.lit.includes(name));
  const picked = $derived(name !== null && picker.isPicked(name, copy));
  const usable = $derived(lit || picked || (name !== null && picker.begins(name)));

  let anchor: HTMLElement;
  let inspected = $state(false);
  let timer: number | undefined;
  let touched = false;

  $effect(() => {
    if (!inspected) return;
    const element = anchor;
    inspector.current = { anchor: element, piece: name, subject: about };
    return () => inspector.hide(element);
  });
  $effect(() => () => clearTimeout(timer));

  function arrive(event: PointerEvent) {
    touched = event.pointerType === "touch";
    timer = setTimeout(() => (inspected = true), touched ? PRESS_MS : about ? HOVER_MS : GLANCE_MS);
  }

  function leave() {
    clearTimeout(timer);
    inspected = false;
  }

  function click() {
    // The finger is lifting from a long press, which only looks.
    if (touched && inspected) return;
    leave();
    if (onopen) onopen();
    else if (!name || !usable) inspected = true;
    else if (!session.busy)
      picker.click({ piece: name, copy, box: anchor.getBoundingClientRect() });
  }
</script>

<svelte:window onpointerdowncapture={inspected ? leave : null} />

<button
  bind:this={anchor}
  class={[
    "piece",
    { lit, picked, pointed: pointed && !picked && !bare, usable: usable || onopen, cover, bare },
  ]}
  data-piece={name}
  data-spot={spot}
  data-move={lit && !session.busy ? name : null}
  aria-label={label}
  aria-pressed={picked || null}
  aria-disabled={!usable && !onopen}
  tabindex={usable || about ? 0 : -1}
  onclick={single(click)}
  onpointerenter={arrive}
  onpointerleave={() => (touched ? clearTimeout(timer) : leave())}
  onfocus={() => (inspected ||= anchor.matches(":focus-visible"))}
  onblur={leave}
  oncontextmenu={(event) => touched && event.preventDefault()}
>
  {@render children?.()}
</button>

<style>
  .piece {
    position: relative;
    display: block;
    flex: none;
    border-radius: var(--radius, 8px);
    text-align: inherit;
    cursor: default;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .cover {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .usable {
    cursor: pointer;
  }
  .lit,
  .picked {
    z-index: 2;
  }
  .lit:not(.cover) {
    z-index: 3;
  }
  .bare:focus-visible {
    outline: 0;
  }

  .usable:not(.bare)::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }
  .lit::after {
    box-shadow:
      0 0 0 1px var(--ink),
      0 0 0 3px var(--lit),
      0 0 12px 3px #bcd8ffaa;
  }
  @media (hover: hover) {
    .usable:hover::after {
      background: #ffffff24;
    }
  }
  .picked::after {
    box-shadow:
      0 0 0 1px var(--ink),
      0 0 0 4px var(--gold),
      0 0 16px 5px #ffb52ecc;
  }
</style>
