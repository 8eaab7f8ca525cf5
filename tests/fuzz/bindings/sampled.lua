-- As steps.lua, reading the buttons once a frame.
return {
  kind = "mode",
  extends = "steps",
  timing = { sampled = true },
  on_frame = require("in_mod").step,
}
