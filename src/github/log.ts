import * as core from '@actions/core';
import { logSafe } from '../report/inert.js';
import { shorten, visible } from '../text/text.js';

/** GitHub cuts an annotation at 4,096 characters. */
const LONGEST = 4000;

export function loggable(message: string): string {
  return shorten(logSafe(visible(message)), LONGEST);
}

export function warn(message: string): void {
  core.warning(loggable(message));
}

export function inform(message: string): void {
  core.info(loggable(message));
}
