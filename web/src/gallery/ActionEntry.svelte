<script lang="ts">
  import type { Gallery } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { action }: { action: Gallery["actions"][number] } = $props();
</script>

<Entry label="Action {action.number}, {action.colour}">
  <Side title={action.name} text={action.text}>
    <span class={action.colour}><Icon id={action.kind} size={52} /></span>
  </Side>
</Entry>

<style>
  span {
    color: var(--c);
  }
</style>
