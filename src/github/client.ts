import { GitHub, getOctokitOptions } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { InputError, messageOf, quoteList, quoteLong } from '../text/text.js';

export type Client = InstanceType<typeof GitHub>;
type Rest = Client['rest'];
type Answer<Method extends () => Promise<{ data: unknown }>> = Awaited<ReturnType<Method>>['data'];
export type Artifact = Answer<Rest['actions']['getArtifact']>;
export type Comment = Answer<Rest['issues']['getComment']>;
export type WorkflowRun = Answer<Rest['actions']['getWorkflowRun']>;
/** `merge_base` is Gitea's. */
export type PullRequest = Answer<Rest['pulls']['get']> & { merge_base?: string };

const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 65;
const USUAL_TIMEOUT_SECONDS = 30;
/** Uploads and downloads get this many times the time-out of a plain request. */
const TRANSFER_ALLOWANCE = 10;
/** The options of a request whose body is a download. */
export const STREAMED = { parseSuccessResponseBody: false };

export function timeoutMilliseconds(isTransfer: boolean): number {
  const seconds = Number(process.env.CONFUSION_GATE_TIMEOUT_SECONDS);
  return Math.ceil(1000 * (seconds > 0 ? seconds : USUAL_TIMEOUT_SECONDS)) * (isTransfer ? TRANSFER_ALLOWANCE : 1);
}

interface Failure {
  status?: number;
  message?: string;
  response?: { headers: Record<string, string | undefined> };
}

/** Registered before the other plugins, so that it wraps each attempt and they can retry it. */
function eachAttempt(octokit: Pick<Client, 'hook'>): void {
  octokit.hook.wrap('request', async (request, options) => {
    const streamed = options.request.parseSuccessResponseBody === false;
    options.request = { ...options.request, signal: AbortSignal.timeout(timeoutMilliseconds(streamed)) };
    try {
      const response = await request(options);
      // Octokit turns a body that broke off into an empty one, which would read as an empty list.
      if (streamed || response.status === 204 || typeof response.data === 'object') return response;
      throw Object.assign(new Error('the answer was cut short, or is not JSON'), { status: 502, request: options });
    } catch (error) {
      const failure = error as Failure;
      // The throttling plugin heeds `retry-after` only beside these words.
      if (failure.response?.headers['retry-after'] && !/secondary rate/.test(failure.message ?? ''))
        failure.message += ' (secondary rate limit)';
      throw error;
    }
  });
}

export function createClient(token: string, baseUrl: string): Client {
  const worthWaiting = (seconds: number, _options: unknown, _octokit: unknown, retries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
  const Patient = GitHub.plugin(eachAttempt, throttling, retry);
  return new Patient(
    getOctokitOptions(token, {
      baseUrl,
      // Rate limits are the throttling plugin's to retry, or not.
      retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 405, 409, 410, 422, 429, 451] },
      throttle: { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting },
    }),
  );
}

export function httpStatus(error: unknown): number | undefined {
  return (error as Failure | undefined)?.status;
}

function isRateLimit(error: unknown): boolean {
  return httpStatus(error) === 429 || (httpStatus(error) === 403 && /rate limit/i.test(messageOf(error)));
}

/** GitHub hides what a token may not see behind a 404. */
export function isDenied(error: unknown): boolean {
  return [401, 403, 404].includes(httpStatus(error) ?? 0) && !isRateLimit(error);
}

export function orNullIfMissing(error: unknown): null {
  if (httpStatus(error) === 404) return null;
  throw error;
}

/** A failure's cause and its mend. `permissions` are those that the request needs. */
export function explain(error: unknown, ...permissions: string[]): string {
  if (error instanceof InputError) return error.message;
  let message = messageOf(error);
  // A server may echo a request's headers.
  for (const secret of [process.env.INPUT_TOKEN?.trim(), process.env.ACTIONS_RUNTIME_TOKEN])
    if (secret && secret.length >= 8) message = message.replaceAll(secret, '***');
  const answered = (error as Failure)?.response ? `GitHub answered ${httpStatus(error)}` : 'The request failed';
  const remedy =
    isDenied(error) && permissions.length > 0
      ? `Give the job ${quoteList(permissions)} under \`permissions\`.`
      : `Re-run the job${isRateLimit(error) ? ' once the rate limit has reset' : ''}.`;
  return `${answered}: ${quoteLong(message)}. ${remedy}`;
}
