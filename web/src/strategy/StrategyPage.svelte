<!-- A few rules of thumb, each with its measured worth. /strategy#no-robots opens at that one. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import Card from "../ui/Card.svelte";
  import Logo from "../ui/Logo.svelte";
  import Page from "../ui/Page.svelte";
  import Cost from "./Cost.svelte";
  import LessonCard from "./LessonCard.svelte";
  import { DEALS, LESSONS, SECOND_CHOICE } from "./lessons";

  let hash = $state(location.hash);
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />
<BrowserTab title={t("strategy-title")} calling={false} />

<Page>
  <header class="row">
    <a class="home" href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>
    <a class="button quiet" href={addresses.rules}>{t("help-rules")}</a>
    <SettingsButton square />
  </header>
  <div>
    <h1>{t("strategy-title")}</h1>
    <p class="intro">{t("strategy-intro")}</p>
  </div>
  <div class="lessons">
    {#each LESSONS as lesson (lesson.kind)}
      <LessonCard {lesson} sought={hash === `#${lesson.kind}`} />
    {/each}
  </div>
  <Card title={t("strategy-method-title")}>
    <div class="method">
      <div>
        <p>{t("strategy-method", { deals: DEALS })}</p>
        <p>{t("strategy-limits")}</p>
      </div>
      <div>
        <p>{t("strategy-second-choice")}</p>
        <Cost measure={SECOND_CHOICE} />
      </div>
    </div>
  </Card>
</Page>

<style>
  .home {
    display: flex;
    align-items: center;
    min-height: 40px;
    margin-right: auto;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  h1 {
    font: 700 clamp(26px, 4vw, 36px) / 1.3 var(--display);
  }
  p {
    font-size: 16px;
    line-height: 1.32;
    color: var(--soft);
  }
  .intro {
    max-width: 44em;
    font-size: 17px;
  }
  .lessons,
  .method {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr));
    gap: inherit;
  }
  .method {
    align-items: start;
    column-gap: 54px;
  }
  .method > div {
    display: grid;
    gap: 10px;
  }
</style>
