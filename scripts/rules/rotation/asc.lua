-- luacheck: no max string line length

---@type luamino.Rotation
return {
  kind = "rotation",
  title = "ASC",
  description = "Every piece turns about one of its cells, and searches two cells around.",
  extends = "srs",
  shapes = {
    I = { shape = "...../...../.####/...../....." },
    O = { shape = ".##/.##/..." },
  },
  kicks = {
    default = [[
      ccw   (0,0) (1,0) (0,-1) (1,-1) (0,-2) (1,-2) (2,0) (2,-1) (2,-2) (-1,0) (-1,-1) (0,1) (1,1) (2,1) (-1,-2) (-2,0) (0,2) (1,2) (2,2) (-2,-1) (-2,-2) (-1,1)
      cw    (0,0) (-1,0) (0,-1) (-1,-1) (0,-2) (-1,-2) (-2,0) (-2,-1) (-2,-2) (1,0) (1,-1) (0,1) (-1,1) (-2,1) (1,-2) (2,0) (0,2) (-1,2) (-2,2) (2,-1) (2,-2) (1,1)
      half  (0,0)
    ]],
  },
  full_spin_kick = false,
}
