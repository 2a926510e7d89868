/** Not the job's name: of two checks with one name only the newer counts, and the job must be the required one. */
export const CHECK_NAME = 'claimcheck report';

/** The job's usual name, so that one rule requires either. Where a job and a status share a name, both must pass. */
export const STATUS_NAME = 'claimcheck';
