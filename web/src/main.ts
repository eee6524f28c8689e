import { mount } from "svelte";
import { upgrade } from "./api/upgrade.svelte";
import App from "./App.svelte";
import { language } from "./language/language.svelte";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/forced-colours.css";

upgrade.watch();
language.start().then(() => mount(App, { target: document.body }));
