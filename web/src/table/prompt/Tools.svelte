<!-- The small buttons that play nothing: in the prompt on a desktop, and else beside the tabs. -->
<script lang="ts">
  import ClockButton from "../../clock/ClockButton.svelte";
  import HelpButton from "../../help/HelpButton.svelte";
  import ChatButton from "../../online/chat/ChatButton.svelte";
  import { getTable } from "../../play/table.svelte";
  import Menu from "./Menu.svelte";

  /** The least width at which the tabs' words fit beside four buttons. */
  const ROOMY = 420;

  const table = getTable();
  const room = table.live?.room;
  const crowded = $derived(table.stage.width < ROOMY && !!table.clock?.face && !!room?.hasChat);
</script>

<!-- On a phone's side the tabs leave no room, and the prompt has the clock. -->
{#if table.stage.layout !== "sideways"}<ClockButton />{/if}
{#if !crowded}<HelpButton />{/if}{#if room}<ChatButton />{/if}<Menu withHelp={crowded} />
