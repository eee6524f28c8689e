<script lang="ts">
  import { routeOf } from "./addresses";
  import Sky from "./art/Sky.svelte";
  import Symbols from "./art/Symbols.svelte";
  import { backend } from "./backend";
  import ClubPage from "./club/ClubPage.svelte";
  import EngineStatus from "./device/EngineStatus.svelte";
  import TableGallery from "./gallery/TableGallery.svelte";
  import RulesPage from "./help/RulesPage.svelte";
  import Home from "./home/Home.svelte";
  import MePage from "./me/MePage.svelte";
  import "./styles/forms.css";
  import PassphraseDialog from "./online/PassphraseDialog.svelte";
  import ReviewPage from "./review/ReviewPage.svelte";
  import Settings from "./settings/Settings.svelte";
  import { settingsSheet } from "./settings/sheet.svelte";
  import TablePage from "./table/TablePage.svelte";
  import { trackHistory } from "./ui/history";
  import LazyPage from "./ui/LazyPage.svelte";

  let current = $state.raw(routeOf());

  trackHistory(() => {
    current = routeOf();
    settingsSheet.close();
  });
</script>

<Settings />
<Symbols />
<Sky />
<!-- Each visit is a page of its own, which keeps its route to the end. -->
{#each [current] as route (route)}
  {#if route.page === "home"}<Home />
  {:else if route.page === "rules"}<RulesPage />
  {:else if route.page === "progress"}<LazyPage
      load={() => import("./progress/ProgressPage.svelte")}
    />
  {:else if route.page === "strategy"}<LazyPage
      load={() => import("./strategy/StrategyPage.svelte")}
    />
  {:else if route.page === "me"}<MePage />
  {:else if route.page === "puzzles"}<LazyPage
      load={() => import("./puzzles/PuzzlesPage.svelte")}
    />
  {:else if route.page === "deal"}<LazyPage load={() => import("./deals/DealPage.svelte")} />
  {:else if route.page === "daily"}<LazyPage load={() => import("./daily/DailyPage.svelte")} />
  {:else if route.page === "voyage"}<LazyPage load={() => import("./voyage/VoyagePage.svelte")} />
  {:else if route.page === "club"}<ClubPage id={route.clubId} />
  {:else if route.page === "gallery"}
    {#if route.tableId}<TableGallery tableId={route.tableId} />
    {:else}<LazyPage load={() => import("./editor/EditorPage.svelte")} />{/if}
  {:else if route.page === "review"}<ReviewPage {route} />
  {:else if route.page === "table"}<TablePage id={route.tableId} />
  {:else}{route satisfies never}{/if}
{/each}
{#if backend.device}<EngineStatus status={backend.device.status} />{/if}
<PassphraseDialog />
