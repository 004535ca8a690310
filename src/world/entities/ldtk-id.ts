/** An iid, which is a UUID of version 1, or what stands for one in a project from before LDtk 1.0. */
const LDTK_ID = /(^|\/)(\w{8}-\w{4}-1\w{3}-\w{4}-\w{12}$|\d+#\d+@)/;

/** Of the ids of drawn entities, only these do not name their zone. */
export function isLdtkId(id: string): boolean {
  return LDTK_ID.test(id);
}
