import { hash } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { context } from '@actions/github';
import type { Plan } from '../evaluation/plan.js';
import { InputError } from '../text/text.js';
import { type Client, createClient, type PullRequest } from './client.js';

/** Only these run code that someone with write access chose. */
export const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

/** The workflow run that this step is part of. */
export class Job {
  readonly event = context.eventName;
  readonly payload: typeof context.payload = context.payload;
  readonly sha = context.sha;
  readonly runId = context.runId || 0;
  readonly attempt = context.runAttempt || 1;
  readonly pull = /^pull_request/.test(this.event) ? (this.payload.pull_request as PullRequest | undefined) : undefined;
  /** The test that @actions/artifact makes. */
  readonly hasArtifacts = /^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(context.serverUrl).hostname);
  readonly savesBaseline = this.hasArtifacts && TRUSTED_EVENTS.includes(this.event);
  private made: Client | undefined;

  /** `step` is the plan of the whole step, and not that of one of its models. */
  constructor(readonly step: Plan) {}

  get repo(): { owner: string; repo: string } {
    return context.repo;
  }

  get client(): Client {
    if (this.step.token === undefined) throw new InputError("`token` is empty. Leave it out to use the workflow's.");
    this.made ??= createClient(this.step.token, context.apiUrl);
    return this.made;
  }

  /** Variables that have git send the token, to this server only. The empty value drops what `actions/checkout` may have set. */
  get gitCredentials(): Record<string, string> {
    const key = `http.${context.serverUrl}/.extraheader`;
    const header = `Authorization: Basic ${btoa(`x-access-token:${this.step.token}`)}`;
    const variables = { COUNT: '2', KEY_0: key, VALUE_0: '', KEY_1: key, VALUE_1: header };
    return Object.fromEntries(Object.entries(variables).map(([name, value]) => [`GIT_CONFIG_${name}`, value]));
  }

  runUrl(runId = this.runId): string | undefined {
    return runId ? `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}/actions/runs/${runId}` : undefined;
  }
}

/** A new folder outside the workspace. The runner empties its parent after the job. */
export function scratchFolder(): string {
  return mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), 'confusion-gate-'));
}

/** `name`, made safe for a comment's marker and an artifact's name. Released comments and artifacts rest on this. */
export function keyOf(name: string | undefined): string {
  if (name === undefined) return 'default';
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['model'];
  return `${words.join('-').slice(0, 40).replace(/-$/, '')}-${hash('sha256', name).slice(0, 12)}`;
}
