// A registered length is worked out once, not again by each element that uses it, which spares a
// fifth of a redraw's style and layout. Only Chromium is known to do so rightly for container units.
const DERIVED = ["--free", "--arm", "--seat-room", "--hand-card", "--hand-shown"];

if ("userAgentData" in navigator && "registerProperty" in CSS) {
  for (const name of DERIVED)
    CSS.registerProperty({ name, syntax: "<length>", inherits: true, initialValue: "0px" });
}
