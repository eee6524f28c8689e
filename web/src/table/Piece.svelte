<!--
  Anything on the table that may be clicked, and explains itself. It lights up when its `name` is a next
  pick that offers something, with an outline rounded by --radius.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { single } from "../play/clicks";
  import type { Subject } from "../play/inspector.svelte";
  import { reasonFor } from "../play/reasons";
  import { getTable } from "../play/table.svelte";
  import Marks from "./Marks.svelte";
  import { getOpen } from "./tabs/open";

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

  const table = getTable();
  const { picker, inspector } = table;
  const isOpen = getOpen();
  const next = $derived(name !== null && picker.lit.includes(name));
  const lit = $derived(next && picker.invites(name!));
  const picked = $derived(name !== null && picker.isPicked(name, copy));
  const pointed = $derived(name !== null && !picked && !bare && table.pointed.includes(name));
  const usable = $derived(next || picked || (name !== null && picker.begins(name)));
  /** Whether a finger drags it, rather than scrolling. */
  const held = $derived(
    /^(card|die|locker):/.test(name ?? "") && (picked || (next && !!picker.destination(name!))),
  );
  const offer = $derived(next ? picker.completedBy(name!) : null);
  const reason = $derived(name === null || usable ? null : reasonFor(table, name));

  function click({ currentTarget }: { currentTarget: HTMLElement }) {
    if (onopen) onopen();
    else if (!name || !usable) inspector.show(currentTarget);
    else if (!table.busy) picker.click({ piece: name, copy, element: currentTarget });
  }
</script>

<button
  class={[
    "piece painted",
    {
      lit,
      picked,
      pointed,
      muted: table.pointed.length,
      usable: usable || onopen,
      cover,
      bare,
      held,
    },
  ]}
  data-piece={name}
  data-copy={copy || null}
  data-spot={spot}
  data-move={next && isOpen() && !table.busy ? name : null}
  aria-pressed={picked || null}
  aria-disabled={!usable && !onopen}
  onclick={single(click)}
  {@attach inspector.watch(() => ({ subject: about, offer, reason }))}
>
  <span class="unseen">{label}</span>
  <span class="face" aria-hidden="true">
    {@render children?.()}
    {#if name}<Marks piece={name} />{/if}
  </span>
</button>

<style>
  .piece {
    position: relative;
    display: block;
    flex: none;
    border-radius: var(--radius, 8px);
    text-align: inherit;
    cursor: default;
    /* It takes clicks even inside something that is hidden until it lands. */
    visibility: visible;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .face {
    display: contents;
    border-radius: inherit;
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
  .held {
    touch-action: none;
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
  /* Advice stands out from the other choices, which stay lit. */
  .muted.lit::after {
    box-shadow:
      0 0 0 1px var(--ink),
      0 0 0 2.5px #ffffffb0;
  }
  .piece.pointed {
    z-index: 4;
  }
  .pointed:not(.bare)::after,
  .pointed.lit::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      0 0 0 3px var(--pointer),
      0 0 22px 9px #3ff5d8cc;
    pointer-events: none;
  }
  .picked::after {
    box-shadow:
      0 0 0 1px var(--ink),
      0 0 0 4px var(--gold),
      0 0 16px 5px #ffb52ecc;
  }
</style>
