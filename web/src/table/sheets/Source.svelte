<!-- The name of a source of VP, with a note where the name is not enough. -->
<script lang="ts">
  import { text } from "../../language/language.svelte";
  import { type Message, msg } from "../../language/messages";

  const { source, label }: { source: string; label: Message } = $props();

  const NOTES: Partial<Record<string, Message>> = {
    "owners-use": msg("scores-note-owners-use"),
    hal: msg("scores-note-hal"),
    "unused-pips": msg("scores-note-unused-pips"),
    spes: msg("scores-note-spes"),
  };
  const note = $derived(NOTES[source]);
</script>

{text(label)}{#if note}<small>{text(note)}</small>{/if}

<style>
  small {
    display: block;
    font-size: max(11px, 0.8em);
    line-height: 1.15;
    color: var(--muted);
  }
</style>
