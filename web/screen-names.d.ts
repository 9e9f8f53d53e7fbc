// Global, because the router lies below the screens and so cannot import their list.
type ScreenParams = import("./screens.js").Params;
type ScreenName = keyof ScreenParams;
