/** The bundle of worker.ts, which the build writes. */
declare const code: string;
export default code;
