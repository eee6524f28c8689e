import type { PracticeBackend } from "../practice";

export const httpPractice: PracticeBackend = {};
