<!-- Makes the link to a finished game's deal. -->
<script lang="ts">
  import { dealLink } from "../addresses";
  import { facts } from "../backend/facts.svelte";
  import TextField from "../club/TextField.svelte";
  import { t } from "../language/language.svelte";
  import { myName } from "../online/myName";
  import { encodeDeal } from "./link";
  import { publicOrigin } from "./origin";
  import ShareSheet from "./ShareSheet.svelte";
  import type { PlayedDeal } from "./types";

  const { played, onclose }: { played: PlayedDeal; onclose: () => void } = $props();

  let name = $state(myName.value);
  let code = $state("");

  const dare = $derived(
    played.score === null ? t("deal-dare-plain") : t("deal-dare", { n: played.score }),
  );

  $effect(() => {
    let current = true;
    encodeDeal({ ...played, name: name.trim() }).then((made) => current && (code = made));
    return () => (current = false);
  });
</script>

<ShareSheet
  title={t("deal-share")}
  value={code && `${dare}\n${dealLink(publicOrigin(), code)}`}
  {onclose}
>
  <p class="remark">{t("deal-share-about")}</p>
  <TextField
    label={t("your-name")}
    placeholder={t("new-name-optional")}
    maxlength={facts()?.name_length}
    bind:value={name}
  />
</ShareSheet>
