<!-- A lesson that has been left, and the way back into it. -->
<script lang="ts">
  import { backend } from "../backend";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t, text } from "../language/language.svelte";
  import { ownName } from "../online/myName";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import { myLook } from "../settings/look";
  import Icon from "../ui/Icon.svelte";
  import type { Lesson } from "./lesson.svelte";

  const { lesson }: { lesson: Lesson } = $props();

  const table = getTable();
  let offering = $state(false);
  const creator = new TableCreator();

  function resume() {
    if (lesson.failed) lesson.refresh();
    else if (lesson.onCourse) lesson.setMode("leading");
    else offering = true;
  }

  const goBack = () =>
    creator.start((passphrase) =>
      backend.createGuided({
        name: ownName(0),
        look: myLook(),
        moves: lesson.followed,
        passphrase,
      }),
    );
</script>

<section
  class={["framed", { phone: table.phone }]}
  aria-label={t("guide")}
  data-testid="guide-paused"
>
  {#if offering && !lesson.onCourse}
    <div class="offer">
      <p>
        {t("guide-moved-on")}
      </p>
      {#if creator.error}<p role="alert">{text(creator.error)}</p>{/if}
      <div class="row">
        <button class="button" disabled={creator.starting} onclick={single(goBack)}>
          {t("guide-go-back")}
        </button>
        <button class="button quiet" onclick={single(() => (offering = false))}>
          {t("guide-keep-playing")}
        </button>
      </div>
    </div>
  {:else}
    <div class="row">
      <p>
        {lesson.failed
          ? t("guide-failed")
          : lesson.step && t("guide-paused", { chapter: lesson.step.chapter })}
      </p>
      <button class="button" onclick={single(resume)}>
        {lesson.failed ? t("guide-retry") : t("guide-resume")}
      </button>
      {#if !lesson.failed}
        <button
          class="button quiet square"
          aria-label={t("guide-hide-label")}
          title={t("guide-hide-tip")}
          onclick={single(() => lesson.setMode("hidden"))}
        >
          <Icon id="close" size={14} />
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    flex: none;
    padding: 5px 6px 5px 12px;
    border-radius: 10px;
    font-size: 16px;
    line-height: 1.2;
    background: linear-gradient(120deg, #0a4a52, #0d2350 75%);
  }
  .phone {
    padding-block: 2px;
    border-radius: 0;
    font-size: 15px;
  }
  .offer {
    display: grid;
    gap: 6px;
    padding: 4px 0;
  }
  .row {
    gap: 6px;
  }
  .row p {
    flex: 1;
  }
  [role="alert"] {
    color: var(--gold);
  }
</style>
