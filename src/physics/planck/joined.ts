import type { Body, World } from 'planck';

/** The sets of bodies that joints tie together, through those that `isMember` admits. */
export function joinedSets(world: World, isMember: (body: Body) => boolean): Body[][] {
  const sets: Body[][] = [];
  const found = new Set<Body>();
  for (let joint = world.getJointList(); joint; joint = joint.getNext()) {
    for (const body of [joint.getBodyA(), joint.getBodyB()]) {
      if (found.has(body) || !isMember(body)) continue;
      const members = membersFrom(body, isMember);
      for (const member of members) found.add(member);
      sets.push(members);
    }
  }
  return sets;
}

function membersFrom(body: Body, isMember: (body: Body) => boolean): Body[] {
  const members = new Set([body]);
  for (const member of members) {
    for (let edge = member.getJointList(); edge; edge = edge.next) {
      if (edge.other && isMember(edge.other)) members.add(edge.other);
    }
  }
  return [...members];
}
