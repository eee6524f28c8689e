<script lang="ts">
  import { addresses } from "../addresses";
  import { online } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { withPassphrase } from "../online/create.svelte";
  import HowToHost from "../online/inviting/HowToHost.svelte";
  import { myName } from "../online/myName";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import { leaveFor } from "../ui/history";
  import Modal from "../ui/Modal.svelte";
  import { enrolAs } from "./enrol";
  import Form from "./Form.svelte";
  import { TITLE_LENGTH } from "./tableSetup";
  import TextField from "./TextField.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const action = new AsyncAction();
  let name = $state("");
  let member = $state(myName.value);
  /** True while the club's page loads, so that a second click does not found another. */
  let leaving = $state(false);

  async function found() {
    const club = await withPassphrase(
      (passphrase) => online().clubs.found({ name, member, passphrase }),
      msg("club-passphrase-about"),
    );
    if (!club) return;
    leaving = true;
    await enrolAs(member.trim());
    leaveFor(addresses.club(club.id));
  }
</script>

<svelte:window onpageshow={() => leaving && onclose()} />

<Modal title={t("club-found")} width={460} {onclose}>
  <Form verb={t("club-found-verb")} {action} busy={leaving} send={() => action.run(found)}>
    <p class="remark">{t("club-found-about")}</p>
    <TextField label={t("club-name")} maxlength={TITLE_LENGTH} data-autofocus bind:value={name} />
    <TextField
      label={t("your-name")}
      maxlength={facts()?.name_length}
      autocomplete="nickname"
      bind:value={member}
    />
    <HowToHost />
  </Form>
</Modal>
