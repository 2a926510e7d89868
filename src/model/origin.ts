/**
 * Where a text came from. `report-file` is the repository's own report file, which agents write to our
 * instructions; `text` is any other file or standard input; `message` is an agent's final message.
 */
export type ReportOrigin = 'report-file' | 'title' | 'body' | 'message' | 'text';
