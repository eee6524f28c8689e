<script lang="ts">
  import type { Player } from "../../api/types";
  import Count from "../../pieces/Count.svelte";
  import Icon from "../../ui/Icon.svelte";

  const { player }: { player: Player } = $props();
</script>

<Count n={player.resources} label="Resources" spot="resources:{player.seat}">
  <Icon id="resource" />
</Count>
<Count n={player.debris} label="Debris" spot="debris:{player.seat}"><Icon id="debris" /></Count>
<Count n={player.ships} label="Ships" spot="ships:{player.seat}"><Icon id="ship" /></Count>
<Count n={player.break_room} label="Robots in the break room" spot="break-room:{player.seat}">
  <Icon id="robot" />
</Count>
