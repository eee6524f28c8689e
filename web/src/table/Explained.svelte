<!-- Something that is never played, but explains itself on hover, focus or touch. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Subject } from "../play/inspector.svelte";
  import { getTable } from "../play/table.svelte";

  interface Props {
    label: string;
    about: Subject;
    spot?: string | null;
    children: Snippet;
  }
  const { label, about, spot, children }: Props = $props();

  const { inspector } = getTable();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the focus does what a tap does) -->
<span
  class="explained"
  role="img"
  tabindex="0"
  data-spot={spot}
  aria-label={label}
  onclick={({ currentTarget }) => inspector.show(currentTarget)}
  {@attach inspector.watch(() => ({ subject: about }))}
>
  {@render children()}
</span>

<style>
  .explained {
    display: block;
    border-radius: var(--radius, 8px);
    cursor: default;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
</style>
