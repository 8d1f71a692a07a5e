/** The `turnkeep series` commands. */
import { GameName } from '../../contract/requests.js';
import { searchSeries } from '../../persistence/search.js';
import { renameSeries, type StoredSeries } from '../../persistence/series.js';
import { dayOf, findTask, quoted, readName, type TaskContext, unknownId } from './task.js';

function formatSeries({ id, name, creatorId, createdAt }: StoredSeries): string {
  const creator = creatorId ? `created by ${creatorId}, ` : '';
  return `${id}  ${name === null ? '(named after its first game)' : quoted(name)}  ${creator}since ${dayOf(createdAt)}`;
}

export const find = findTask('series', searchSeries, formatSeries);

export async function rename({ service, print }: TaskContext, id: string, typed: string): Promise<void> {
  const name = readName(GameName, typed);
  if (!(await renameSeries(service.database, id.trim(), name))) throw unknownId('series', id);
  print(`Renamed the series to ${quoted(name)}.`);
}
