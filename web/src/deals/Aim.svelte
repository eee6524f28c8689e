<!-- What a known deal is played for, in sight throughout its game. -->
<script lang="ts">
  import { dailyName, parFact } from "../daily/words";
  import { text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import GoalsAim from "../voyage/GoalsAim.svelte";
  import { markOf } from "./toBeat";

  const table = getTable();
  const { daily, practice, challenge, to_beat } = $derived(table.session.state!.options);

  const facts = $derived(
    [
      daily && (table.phone ? msg("daily-title") : dailyName(daily)),
      daily && parFact(daily),
      practice && msg("daily-practice"),
      daily && !practice && !table.state.is_over && msg("daily-hint-marks"),
      to_beat && msg("deal-to-beat", { mark: markOf(to_beat) }),
    ].flatMap((fact) => (fact ? text(fact) : [])),
  );
</script>

{#if challenge}<GoalsAim />{/if}
{#if facts.length}
  <p class={["row framed", { glass: !table.phone }]} data-testid="aim">
    <Icon id="vp-star" size={16} /><span>{facts.join(" · ")}</span>
  </p>
{/if}

<style>
  p {
    flex: none;
    justify-content: center;
    gap: 6px;
    padding: 4px 10px;
    overflow-wrap: anywhere;
    color: var(--vp);
  }
  p:not(.glass) {
    background: #070920;
  }
  .glass {
    padding-block: 7px;
    font-size: 15px;
  }
</style>
