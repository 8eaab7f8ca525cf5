---@type luamino.Rotation
return {
  kind = "rotation",
  title = "C2",
  description = "One list of kicks, which favours the left and never lifts a piece.",
  extends = "srs",
  kicks = {
    default = "all (0,0) (-1,0) (1,0) (0,-1) (-1,-1) (1,-1) (-2,0) (2,0)",
  },
  full_spin_kick = false,
}
