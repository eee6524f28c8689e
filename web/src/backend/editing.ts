import type { Schemas } from "../api/types";

export type ShippedName = Schemas["PackCopy"]["shipped"];
export type OpenedPack = Schemas["OpenedPack"];
export type FaceEdit = Schemas["FaceEdit"];
export type FacePreview = Schemas["FacePreview"];

/** The pack editor's calls. They store nothing. */
export interface EditingBackend {
  /** Returns a copy of a shipped pack, in which every face is still ours. */
  copy(request: Schemas["PackCopy"]): Promise<OpenedPack>;
  /** Returns a pack's file after any edit, or refuses with 422 if the checker does. */
  edit(file: string, edit: FaceEdit | null): Promise<OpenedPack>;
  preview(request: Schemas["FaceDraft"]): Promise<FacePreview>;
}
