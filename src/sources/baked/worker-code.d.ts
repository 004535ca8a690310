/** `worker.ts` as one minified script. The build writes it. */
declare const code: string;
export default code;
