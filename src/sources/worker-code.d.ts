/** A source's `worker.ts` as one minified script. The build writes it. */
declare module '*/worker-code.js' {
  const code: string;
  export default code;
}
