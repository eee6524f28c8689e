<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import Mark from "./Mark.svelte";

  const table = getTable();
  const { id, seat } = $derived(table.state);
  const address = $derived(addresses.review(id, 0, table.session.people.length > 1 ? seat : null));
</script>

<a class="button" href={address} data-testid="review-link">
  <Mark id="chart" />{t("review-open")}
</a>
