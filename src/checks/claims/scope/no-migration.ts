import { codeList } from '../../../text/phrases.js';
import { contradicted, type Judgement, type Work } from '../../check.js';
import { roleOf } from '../../shared/changed-lines.js';
import { placesOf } from './breach.js';

/** A numbered file in the folder where a framework keeps the steps of a schema. */
const MIGRATION =
  /(?:^|\/)(?:migrat(?:e|ions?)|drizzle|alembic\/versions)\/(?:[^/]*\/)?V?\d[^/]*(?:\.(?:sql|rb|py|php|exs|[jt]s)|\/migration\.sql)$/i;

/** Null if there is none, since the words may also mean that users have nothing to do, which no diff shows. */
export function judgeNoMigration({ change }: Work): Judgement | null {
  const added = change.files.filter(
    (file) => file.status === 'added' && roleOf(file) !== 'test' && MIGRATION.test(file.path),
  );
  if (added.length === 0) return null;
  return contradicted(`This change adds the migration ${codeList(added.map(({ path }) => path))}.`, placesOf(added));
}
