export const VERSION = '1.0.0';

/** Where the project is published; workflows and install hints take it from here. */
export const REPOSITORY = 'OWNER/claimcheck';
export const ACTION_REFERENCE = `${REPOSITORY}@v1`;
export const RED_RESULT_PAGE = `https://github.com/${REPOSITORY}/blob/v1/docs/red-result.md`;
