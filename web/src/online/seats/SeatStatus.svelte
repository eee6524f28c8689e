<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import Status from "./Status.svelte";

  const { seat }: { seat: number } = $props();
  const { session } = getTable();
</script>

<Status {session} {seat} />
