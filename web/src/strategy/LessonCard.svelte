<!-- One kind of mistake: how to avoid it, and what it cost. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import Picture from "../help/Picture.svelte";
  import { t } from "../language/language.svelte";
  import Cost from "./Cost.svelte";
  import { kindName } from "./kinds";
  import type { Lesson } from "./lessons";

  /** A card is `sought` when the address names it. */
  const { lesson, sought }: { lesson: Lesson; sought: boolean } = $props();
  const { kind, rule, pictures } = $derived(lesson);

  function turnTo(card: HTMLElement) {
    if (!sought) return;
    card.scrollIntoView({ block: "center" });
    card.focus({ preventScroll: true });
  }
</script>

<section
  id={kind}
  class={["glass", { sought }]}
  tabindex="-1"
  aria-labelledby="{kind}-title"
  {@attach turnTo}
>
  <header>
    <span class="pictures painted-ground" aria-hidden="true">
      {#each pictures as picture, n (n)}<Picture {picture} />{/each}
    </span>
    <div>
      <h2 id="{kind}-title">{t("strategy-advice", { kind })}</h2>
      <p class="mistake">{t("strategy-mistake", { name: kindName(kind) })}</p>
    </div>
  </header>
  <p>
    {t("strategy-reason", { kind })}
    <a href="{addresses.rules}#rule-{rule}">{t("rules-link", { rule })}</a>
  </p>
  <Cost measure={lesson} />
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr auto / 100%;
    gap: 12px;
    padding: clamp(12px, 2vw, 18px);
    border-radius: 14px;
    outline: none;
  }
  .sought {
    outline: 2px solid var(--gold);
  }
  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .pictures {
    --s: 28px;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 3px;
    width: 106px;
    height: 56px;
    border-radius: 10px;
    background: #232a68;
  }
  h2 {
    font: 700 19px/1.15 var(--display);
  }
  p {
    font-size: 16px;
    line-height: 1.32;
    color: var(--soft);
  }
  .mistake {
    margin-top: 2px;
    font-size: 14px;
    color: #ff98a2;
  }
  a {
    white-space: nowrap;
    color: #8fcaff;
  }
</style>
