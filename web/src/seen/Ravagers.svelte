<!-- Every Ravager of the pack, by its action: on the frigate, destroyed, or not seen. -->
<script lang="ts">
  import type { Ravager, Seen } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import { msg, seatMsg } from "../language/messages";
  import Penalty from "../pieces/Penalty.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import { getTable } from "../play/table.svelte";
  import { sentences } from "../play/text";
  import Group from "./Group.svelte";

  const { faces, seen }: { faces: Ravager[]; seen: Seen["ravagers"] } = $props();

  const table = getTable();
  const removed = $derived(table.view.voyage.ravagers_removed);
  const rank = (last?: Seen["ravagers"][number]) => (last ? +(last.destroyed_by !== null) : 2);
  const cards = $derived(
    faces
      .map((card) => ({ card, last: seen.find((sighting) => sighting.card === card.id) }))
      .toSorted((a, b) => rank(a.last) - rank(b.last)),
  );
</script>

<p class="note">
  {sentences(
    t("seen-ravagers-note", { n: seen.length, total: faces.length }),
    removed > 0 && t("seen-ravagers-removed", { n: removed }),
  )}
</p>
<div class="actions">
  {#each table.view.actions as { number, name, colour } (number)}
    {const own = $derived(cards.filter(({ card }) => card.action === number))}
    {const n = $derived(own.filter(({ last }) => last).length)}
    {#if own.length}
      <Group
        {colour}
        title={t("closeup-action", { number, name })}
        count={t("seen-ravagers-count", { n, total: own.length })}
      >
        <ul>
          {#each own as { card, last } (card.id)}
            <li class={{ landed: last, aboard: last?.destroyed_by === null }}>
              <span class="plate painted" role="img" aria-label={text(card.text)}>
                <Penalty {card} />
              </span>
              <div>
                <b>{text(card.label)}</b>
                <p>
                  {#if !last}
                    {t("seen-ravager-unseen")}
                  {:else if last.destroyed_by === null}
                    {t("seen-ravager-aboard")}
                  {:else}
                    <Sentence
                      message={msg("seen-ravager-destroyed", { by: seatMsg(last.destroyed_by) })}
                    />
                  {/if}
                </p>
              </div>
            </li>
          {/each}
        </ul>
      </Group>
    {/if}
  {/each}
</div>

<style>
  .note {
    margin-bottom: 8px;
  }
  p {
    color: var(--soft);
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: 8px;
  }
  ul {
    display: grid;
    gap: 6px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .plate {
    --s: 20px;
    display: grid;
    flex: none;
    place-items: center;
    width: 66px;
    height: 36px;
    border: 1px dashed #8b95d8;
    border-radius: 7px;
    background: var(--well);
  }
  .landed .plate {
    border: 1px solid var(--ravager);
  }
  .aboard .plate {
    background: linear-gradient(120deg, #9c1433, var(--ravager-deep) 60%);
  }
  .aboard p {
    color: #ffb3ba;
  }
  li:not(.landed) p {
    font-style: italic;
    color: var(--muted);
  }
</style>
