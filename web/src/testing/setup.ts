import { language } from "../language/language.svelte";

await language.start();
