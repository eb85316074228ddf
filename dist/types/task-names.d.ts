export declare const TASK_NAMES: readonly ["single-label", "multi-label", "spans", "boxes", "numbers"];
export type TaskName = (typeof TASK_NAMES)[number];
