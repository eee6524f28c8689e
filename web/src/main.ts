import { mount } from "svelte";
import App from "./App.svelte";
import Symbols from "./art/Symbols.svelte";
import "./styles/tokens.css";
import "./styles/base.css";

// Icons read their symbols from the page.
mount(Symbols, { target: document.body });
mount(App, { target: document.body });
