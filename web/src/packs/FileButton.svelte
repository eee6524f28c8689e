<script lang="ts">
  import FilePicker from "../ui/FilePicker.svelte";
  import type { Upload } from "./upload.svelte";

  const { upload }: { upload: Upload } = $props();
</script>

<FilePicker onchoose={(file) => upload.open(file)}>Open a pack file</FilePicker>
