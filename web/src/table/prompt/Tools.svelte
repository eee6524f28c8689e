<!-- The small buttons that play nothing: in the prompt on a desktop, and else beside the tabs. -->
<script lang="ts">
  import ClockButton from "../../clock/ClockButton.svelte";
  import HelpButton from "../../help/HelpButton.svelte";
  import ChatButton from "../../online/chat/ChatButton.svelte";
  import { getTable } from "../../play/table.svelte";
  import Menu from "./Menu.svelte";

  const table = getTable();
</script>

<!-- On a phone's side the tabs leave no room, and the prompt has the clock. -->
{#if table.stage.layout !== "sideways"}<ClockButton />{/if}
<HelpButton /><ChatButton /><Menu />
