<script lang="ts">
  import type { ClubName } from "../api/types";
  import { online } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import { t } from "../language/language.svelte";
  import { myName } from "../online/myName";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Door from "./Door.svelte";
  import Elsewhere from "./Elsewhere.svelte";
  import { enrolAs } from "./enrol";
  import Form from "./Form.svelte";
  import TextField from "./TextField.svelte";

  interface Props {
    club: ClubName;
    invitation: string;
    onjoined: () => Promise<void>;
  }
  const { club, invitation, onjoined }: Props = $props();

  const action = new AsyncAction();
  let name = $state(myName.value);

  async function join() {
    await online().clubs.join(club.id, invitation, name);
    await enrolAs(name.trim());
    await onjoined();
  }
</script>

<Door title={club.name}>
  <p>{t("club-invited", { n: club.members })}</p>
  <Elsewhere />
  <Form verb={t("club-join")} {action} send={() => action.run(join)}>
    <TextField
      label={t("your-name")}
      maxlength={facts()?.name_length}
      autocomplete="nickname"
      bind:value={name}
    />
  </Form>
</Door>
