declare module '*?zonekit' {
  const source: (options?: import('zonekit').SourceOptions) => import('zonekit').Source;
  export default source;
}
