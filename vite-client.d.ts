declare module '*?zonekit' {
  // Every source takes the same options.
  type Options = Parameters<typeof import('zonekit/baked').baked>[1];

  const source: (options?: Options) => import('zonekit').Source;
  export default source;
}
