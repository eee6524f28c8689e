<script lang="ts">
  import { facts } from "../backend/facts.svelte";
  import { t } from "../language/language.svelte";
  import { myName } from "../online/myName";
</script>

<input
  class="field"
  aria-label={t("your-name")}
  value={myName.value}
  maxlength={facts()?.name_length}
  autocomplete="nickname"
  enterkeyhint="done"
  data-persisted
  onchange={({ currentTarget }) => (myName.value = currentTarget.value.trim())}
/>
<p class="remark">{t("me-name-about")}</p>
