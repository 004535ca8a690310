export const STOCK_PANEL_CSS = `
:host {
  position: absolute; top: 8px; left: 8px; z-index: 700; display: grid; gap: 6px;
  padding: 8px 12px !important;
  border-radius: var(--zonekit-radius, 5px); pointer-events: none; font-variant-numeric: tabular-nums;
  background: var(--zonekit-background, #14171d); color: var(--zonekit-color, #dfe3ea);
  font: var(--zonekit-font, 14px system-ui, sans-serif);
}
:host([data-whole-page]) { position: fixed; }
:host([hidden]), [hidden] { display: none !important; }
dl { display: flex; flex-wrap: wrap; gap: 2px 6px; margin: 0; }
dt::first-letter { text-transform: uppercase; }
dd { min-width: 2ch; margin: 0 8px 0 0; font-weight: bold; color: var(--zonekit-accent, #58c470); }
table { border-spacing: 0; color: inherit; font-size: 0.85em; }
td { padding: 1px 8px 1px 0; }
progress { width: 48px; accent-color: var(--zonekit-accent, #58c470); }
label { display: flex; gap: 8px; align-items: center; font-size: 0.85em; }
label progress { flex: 1; }
`;
