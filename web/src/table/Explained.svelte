<!--
  Something that is never played, but explains itself on hover, focus or touch. A deck also opens
  what has been seen of its cards.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language/language.svelte";
  import type { Subject } from "../play/inspector.svelte";
  import { getTable } from "../play/table.svelte";
  import { sentences } from "../play/text";
  import { sheetOfDeck } from "../seen/decks";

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
  const sheet = $derived(sheetOfDeck(spot));
</script>

{#if slight && table.phone}
  <span class="read" role="img" data-spot={spot} aria-label={label}>{@render children()}</span>
{:else if sheet}
  <button
    class={["explained", { phone: table.phone }]}
    data-spot={spot}
    aria-haspopup="dialog"
    onclick={() => (table.sheet = sheet)}
    {@attach inspector.watch(() => ({
      subject: { ...about, note: sentences(about.note, t("seen-deck-note")) },
    }))}
  >
    <span class="unseen">{label}</span>
    <span class="face" aria-hidden="true">{@render children()}</span>
  </button>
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
  .face {
    display: contents;
  }
  button.explained {
    position: relative;
    text-align: inherit;
    cursor: pointer;
  }
  .phone {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    min-width: 40px;
    min-height: var(--target, 40px);
  }
</style>
