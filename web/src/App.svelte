<script lang="ts">
  import Sky from "./art/Sky.svelte";
  import Symbols from "./art/Symbols.svelte";
  import GalleryPage from "./gallery/GalleryPage.svelte";
  import RulesPage from "./help/RulesPage.svelte";
  import Home from "./home/Home.svelte";
  import "./styles/forms.css";
  import PassphraseDialog from "./online/PassphraseDialog.svelte";
  import ReviewPage from "./review/ReviewPage.svelte";
  import TablePage from "./table/TablePage.svelte";
  import { trackHistory } from "./ui/history";

  const id = /^\/tables\/([^/]+)/.exec(location.pathname)?.[1];
  const gallery = /^(\/tables\/[^/]+)?\/gallery\/?$/.test(location.pathname);
  const rules = /^\/rules\/?$/.test(location.pathname);
  const review = /^\/tables\/[^/]+\/review\/?$/.test(location.pathname);

  trackHistory();
</script>

<Symbols />
<Sky />
{#if gallery}<GalleryPage tableId={id} />
{:else if rules}<RulesPage />
{:else if id && review}<ReviewPage {id} />
{:else if id}<TablePage {id} />{:else}<Home />{/if}
<PassphraseDialog />
