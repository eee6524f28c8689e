<script lang="ts">
  import { t } from "../language/language.svelte";
  import FilePicker from "../ui/FilePicker.svelte";
  import type { Upload } from "./upload.svelte";

  const { upload }: { upload: Upload } = $props();
</script>

<FilePicker onchoose={(file) => upload.open(file)}>{t("upload-open")}</FilePicker>
