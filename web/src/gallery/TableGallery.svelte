<!-- The pack that a table is played with. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { backend } from "../backend";
  import { explain } from "../backend/errors";
  import { t, text } from "../language/language.svelte";
  import Faces from "./Faces.svelte";
  import GalleryPage from "./GalleryPage.svelte";

  const { tableId }: { tableId: string } = $props();
</script>

<GalleryPage>
  {#snippet links()}
    <a class="button" href={addresses.table(tableId)}>{t("gallery-back")}</a>
    <a class="button quiet" href={addresses.gallery()}>{t("gallery-all-packs")}</a>
  {/snippet}
  {#await backend.packOf(tableId) then pack}
    <h1 class="pack-name"><bdi>{text(pack.name)}</bdi></h1>
    <Faces {pack} />
  {:catch failure}
    <p class="fault" role="alert">{text(explain(failure))}</p>
  {/await}
</GalleryPage>
