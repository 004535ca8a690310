import { FAILURE_CSS } from '../failure.ts';

export const LOADING_SCREEN_CSS = `
:host {
  inset: 0; z-index: 900; display: grid; place-content: safe center; gap: 12px; justify-items: center;
  container-type: size; overflow: auto; padding: 16px !important; text-align: center;
  background: var(--zonekit-background, #14171d); color: var(--zonekit-color, #dfe3ea);
  font: var(--zonekit-font, 16px system-ui, sans-serif) !important;
}
[role=progressbar] {
  display: grid; gap: 8px; justify-items: center; font-variant-numeric: tabular-nums; outline: none;
}
.track {
  width: var(--zonekit-bar-width, min(360px, 75cqw)); height: var(--zonekit-bar-height, 10px);
  overflow: hidden; border-radius: var(--zonekit-radius, 5px); background: var(--zonekit-track, #343b48);
}
.bar {
  height: 100%; background: var(--zonekit-accent, #58c470);
  transform: scaleX(0); transform-origin: left; transition: transform 200ms linear;
}
img { max-width: 85cqw; max-height: 60cqh; image-rendering: var(--zonekit-image-rendering, auto); }
${FAILURE_CSS}
@media (prefers-reduced-motion: reduce) { .bar { transition: none; } }
@media (forced-colors: active) { .track { outline: 1px solid; } .bar { background: Highlight; } }
`;
