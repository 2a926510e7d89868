import { z } from 'zod';
import { apiFailure, isOutOfReach, statusOf } from './api-error.js';
import { type Api, sameName } from './pull-request.js';

/** Someone's adding or removing of a label. */
export interface Labelling {
  label: string;
  isRemoval: boolean;
  by: string;
  at: string;
  /** By a bot, or by an App that acts in a person's name. */
  isAutomated: boolean;
}

export interface Actor {
  login: string;
  type?: string | undefined;
}

export const actorSchema: z.ZodType<Actor> = z.object({ login: z.string(), type: z.string().optional() });

const eventsSchema = z.array(
  z.object({
    event: z.string().optional(),
    created_at: z.string().default(''),
    actor: actorSchema.nullish(),
    label: z.object({ name: z.string() }).nullish(),
    performed_via_github_app: z.object({}).nullish(),
  }),
);

export function isBot({ login, type }: Actor): boolean {
  return type === 'Bot' || login.endsWith('[bot]');
}

/** Who last added or removed the label. Null if GitHub does not show that, or not yet. */
export async function lastLabelling(
  { client, repository }: Api,
  number: number,
  label: string,
): Promise<Labelling | null> {
  try {
    const query = { ...repository, issue_number: number, per_page: 100 };
    const events = eventsSchema.parse(await client.paginate(client.rest.issues.listEvents, query));
    const last = events.findLast((one) => /^(un)?labeled$/.test(one.event ?? '') && sameName(one.label?.name, label));
    if (!last?.actor) return null;
    const isAutomated = isBot(last.actor) || Boolean(last.performed_via_github_app);
    return { label, isRemoval: last.event === 'unlabeled', by: last.actor.login, at: last.created_at, isAutomated };
  } catch (error) {
    if (isOutOfReach(error)) return null;
    throw apiFailure(error, 'tell who added or removed a label', 'pull-requests: read');
  }
}

/** Triage access is enough to add a label, so the label alone proves nothing. */
export async function hasWriteAccess({ client, repository }: Api, username: string): Promise<boolean> {
  try {
    const { data } = await client.rest.repos.getCollaboratorPermissionLevel({ ...repository, username });
    return ['admin', 'maintain', 'write'].includes(z.object({ permission: z.string() }).parse(data).permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw apiFailure(error, 'tell whether a label was changed by someone with write access', 'metadata: read');
  }
}
