<!-- The avatar of one of this table's players. -->
<script lang="ts">
  import { getTable } from "../play/table.svelte";
  import Avatar from "./Avatar.svelte";

  const { seat, size }: { seat: number; size?: number } = $props();
  const table = getTable();
</script>

<Avatar faction={table.faction(seat)} kind={table.occupant(seat)} {size} />
