<!-- Something that is never played, but explains itself on hover, focus or touch. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Subject } from "../play/inspector.svelte";
  import { getTable } from "../play/table.svelte";

  interface Props {
    label: string;
    about: Subject;
    spot?: string | null;
    /** Too small for a finger, so among tabs it is only read. Its neighbour must say the rest. */
    slight?: boolean;
    children: Snippet;
  }
  const { label, about, spot, slight = false, children }: Props = $props();

  const table = getTable();
  const { inspector } = table;
</script>

{#if slight && table.phone}
  <span class="read" role="img" data-spot={spot} aria-label={label}>{@render children()}</span>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the focus does what a tap does) -->
  <span
    class={["explained", { phone: table.phone }]}
    role="img"
    tabindex="0"
    data-spot={spot}
    aria-label={label}
    onclick={({ currentTarget }) => inspector.show(currentTarget)}
    {@attach inspector.watch(() => ({ subject: about }))}
  >
    {@render children()}
  </span>
{/if}

<style>
  .read {
    display: block;
    pointer-events: none;
  }
  .explained {
    display: block;
    border-radius: var(--radius, 8px);
    cursor: default;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .phone {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    min-width: 40px;
    min-height: var(--target, 40px);
  }
</style>
