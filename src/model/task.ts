/** An issue that a pull request closes. */
export interface Issue {
  number: number;
  title: string;
  body: string;
  /** The pull request's author wrote it, or was the last to edit it. */
  isAuthorsOwn: boolean;
  /** Anyone could have written or last edited it: the repository is public, and that person has no write access. */
  isOutsiders: boolean;
  /** It was written or edited after the work began. */
  isLate: boolean;
}

/** What a pull request tells of the task behind a change. */
export interface Task {
  pullRequest: number;
  branch: string | null;
  issues(): Promise<Issue[]>;
}
