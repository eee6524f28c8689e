import { mount } from "svelte";
import { keepAlertsInStep } from "./alerts/start";
import { backend } from "./backend";
import { upgrade } from "./backend/upgrade.svelte";
import App from "./App.svelte";
import { language } from "./language/language.svelte";
import NoCatalogue from "./language/NoCatalogue.svelte";
import { me } from "./me/me.svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/forced-colours.css";

backend.start();
upgrade.waitForTyping();
language.start().then((fetched) => {
  mount(fetched ? App : NoCatalogue, { target: document.body });
  if (!fetched || !backend.online) return;
  me.start();
  keepAlertsInStep();
});
