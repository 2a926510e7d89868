import type { Secrets } from '../model/settings.js';

export function secretsFromEnvironment(env: NodeJS.ProcessEnv = process.env): Secrets {
  return {
    githubToken: env.GITHUB_TOKEN || env.GH_TOKEN || null,
    reviewerApiKey: env.CLAIMCHECK_REVIEWER_API_KEY || null,
    signingKey: env.CLAIMCHECK_SIGNING_KEY || null,
  };
}
