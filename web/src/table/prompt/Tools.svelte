<!-- The small buttons that play nothing: in the prompt on a desktop, and else beside the tabs. -->
<script lang="ts">
  import HelpButton from "../../help/HelpButton.svelte";
  import ChatButton from "../../online/chat/ChatButton.svelte";
  import Menu from "./Menu.svelte";
</script>

<HelpButton /><ChatButton /><Menu />
