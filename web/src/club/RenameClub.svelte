<script lang="ts">
  import { untrack } from "svelte";
  import type { Club } from "../api/types";
  import { online } from "../backend";
  import { t } from "../language/language.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Modal from "../ui/Modal.svelte";
  import Form from "./Form.svelte";
  import { TITLE_LENGTH } from "./tableSetup";
  import TextField from "./TextField.svelte";

  interface Props {
    club: Club;
    onchange: () => Promise<void>;
    onclose: () => void;
  }
  const { club, onchange, onclose }: Props = $props();

  const action = new AsyncAction();
  const opener = document.activeElement as HTMLElement | null;
  let name = $state(untrack(() => club.name));

  async function rename() {
    await online().clubs.rename(club.id, name);
    await onchange();
    onclose();
    // A dialog gives the focus back only when it closes itself.
    setTimeout(() => opener?.focus());
  }
</script>

<Modal title={t("club-rename")} width={460} {onclose}>
  <Form verb={t("club-rename-verb")} {action} send={() => action.run(rename)}>
    <TextField label={t("club-name")} maxlength={TITLE_LENGTH} data-autofocus bind:value={name} />
  </Form>
</Modal>
