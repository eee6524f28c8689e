import type { PracticeBackend } from "../practice";

export const workerPractice: PracticeBackend = {};
