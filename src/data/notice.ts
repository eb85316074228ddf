/** A remark for the reader of a report. It changes no verdict. */
export interface Notice {
  code: string;
  message: string;
}
