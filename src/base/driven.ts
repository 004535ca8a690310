/**
 * The entities that one plugin moves along a course of its own, so that another's physics must not. It
 * lies here since neither may import the other.
 */
export const driven = new WeakSet<object>();
