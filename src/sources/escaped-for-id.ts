/** What follows an id's last # is the entity, and what precedes it the zone. */
export function escapedForId(name: string): string {
  return name.replaceAll('#', '%23');
}
