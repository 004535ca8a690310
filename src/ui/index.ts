export { type FadeOptions, fade } from './fade.ts';
export { type FailureNoticeOptions, failureNotice } from './failure-notice.ts';
export { type Inspector, type InspectorOptions, inspector } from './inspector/inspector.ts';
export { type LoadingScreenOptions, loadingScreen } from './loading-screen/loading-screen.ts';
export { type StockPanel, type StockPanelOptions, stockPanel } from './stock-panel/stock-panel.ts';
