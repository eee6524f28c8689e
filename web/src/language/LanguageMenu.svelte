<!-- Opens the settings, where the language is chosen. -->
<script lang="ts">
  import SettingsButton from "../settings/SettingsButton.svelte";

  const { square = false }: { square?: boolean } = $props();
</script>

<SettingsButton {square} />
