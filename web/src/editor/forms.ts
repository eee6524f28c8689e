/** Short names for the forms in which the editor holds faces. */
import type { Schemas } from "../api/types";

export type Form = Schemas["FaceEdit"]["form"];
export type FormOf<Kind extends Form["kind"]> = Extract<Form, { kind: Kind }>;
export type Choice = Schemas["EffectChoice"];
export type Part = Schemas["EffectPart"];
export type Palette = Schemas["Palette"];
export type Limits = Palette["limits"];

/** The id under which the pack's own name is changed. */
export const NAME = "name";

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
