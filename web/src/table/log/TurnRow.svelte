<!-- One turn at a glance, which opens to show its lines. The turn in progress starts open. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../../language/language.svelte";
  import { sentencesOf } from "../../motion/caption";
  import { amountMsg } from "../../play/logTotals";
  import { Stable } from "../../play/stable.svelte";
  import { getTable } from "../../play/table.svelte";
  import { sentences } from "../../play/text";
  import type { Turn } from "../../play/turns";
  import { summaryOf } from "../../play/turnSummary";
  import Icon from "../../ui/Icon.svelte";
  import Deeds from "./Deeds.svelte";
  import Lines from "./Lines.svelte";
  import Totals from "./Totals.svelte";

  interface Props {
    turn: Turn;
    spelled: boolean;
    tabbable: boolean;
    onfocus: () => void;
  }
  const { turn: latest, spelled, tabbable, onfocus }: Props = $props();

  const table = getTable();
  // The turns are grouped afresh at every move, but only the last one changes.
  const stable = new Stable(() => latest);
  const turn = $derived(stable.current);
  const { seat, lines } = $derived(turn);
  const summary = $derived(summaryOf(turn));
  /** What the reader has chosen, if anything. */
  let opened = $state<boolean>();
  const open = $derived(opened ?? turn.current);
  const title = $derived.by(() => {
    if (seat !== null) return table.name(seat);
    return lines[0].kind === "final-scoring" ? t("story-final-scoring") : t("story-setup");
  });

  /** The row in sentences, for a screen reader. */
  const label = $derived.by(() => {
    const headlines = sentencesOf(lines.filter(({ headline }) => headline));
    if (!headlines.length) return title;
    const gains = summary.net.filter(({ n }) => n > 0).map(amountMsg);
    const costs = summary.net.filter(({ n }) => n < 0).map(amountMsg);
    return sentences(
      table.say(...headlines),
      gains.length > 0 && t("story-net-gain", { goods: gains }),
      costs.length > 0 && t("story-net-cost", { goods: costs }),
      ...summary.othersVp.map(({ seat, vp }) =>
        t("story-others-vp", { ...table.who(seat), vp: amountMsg(vp) }),
      ),
    );
  });

  /** Opens or closes the turn. The log grows upward, so it is scrolled to keep the row in place. */
  async function toggle({ currentTarget: row }: { currentTarget: HTMLElement }) {
    const before = row.getBoundingClientRect().top;
    opened = !open;
    await tick();
    const moved = (row.getBoundingClientRect().top - before) / table.stage.scale;
    row.closest("[role=log]")?.scrollBy(0, moved);
    row.parentElement!.scrollIntoView({ block: "nearest" });
  }
</script>

<li class={[seat === null ? "nobody" : table.faction(seat), { open }]} data-testid="turn">
  <button aria-expanded={open} tabindex={tabbable ? 0 : -1} {onfocus} onclick={toggle}>
    <span class="unseen">{label}</span>
    <span class="arrow"><Icon id="chevron" size={9} /></span>
    <b class="who row" aria-hidden="true">
      {#if seat !== null}<Icon id={table.faction(seat)} />{/if}
      <bdi>{title}</bdi>
    </b>
    <span class="glance painted-ground" aria-hidden="true">
      <Deeds {summary} /><Totals {summary} />
    </span>
  </button>
  {#if open}<Lines {turn} {spelled} />{/if}
</li>

<style>
  li {
    border-top: 1px solid #7f8cff1c;
  }
  li:first-child {
    border: 0;
  }
  .nobody {
    --p: var(--muted);
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 5px;
    width: 100%;
    min-height: var(--row);
    padding: 2px 6px 2px 4px;
    border-radius: 5px;
    text-align: start;
    outline-offset: -3px;
  }
  /* It stays in sight above a turn that is taller than the log. */
  .open button {
    position: sticky;
    top: 0;
    z-index: 1;
    background: color-mix(in srgb, var(--p) 16%, #080a22);
  }
  @media (hover: hover) {
    button:hover {
      background-image: linear-gradient(#ffffff14, #ffffff14);
    }
  }
  .arrow {
    color: var(--muted);
  }
  .open .arrow {
    rotate: 90deg;
  }
  /* One width for most names, so that the turns read as columns. */
  .who {
    --s: 0.9em;
    flex: none;
    min-width: 4.6em;
    max-width: 30%;
    color: var(--p);
  }
  bdi {
    min-width: 0;
    line-height: 1;
    overflow-wrap: anywhere;
  }
  .nobody .who {
    max-width: 60%;
  }
  .glance {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px 8px;
    min-width: 0;
  }
</style>
