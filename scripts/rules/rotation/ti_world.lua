---@type luamino.Rotation
return {
  kind = "rotation",
  title = "TGM 3 World",
  description = "SRS with no half turn, and an I that kicks alike on the left and the right.",
  extends = "srs",
  kicks = {
    I = [[
      0>1  (0,0) (-2,0) (1,0) (1,2) (-2,-1)
      0>3  (0,0) (2,0) (-1,0) (-1,2) (2,-1)
      1>0  (0,0) (2,0) (-1,0) (2,1) (-1,-2)
      3>0  (0,0) (-2,0) (1,0) (-2,1) (1,-2)
      1>2  (0,0) (-1,0) (2,0) (-1,2) (2,-1)
      3>2  (0,0) (1,0) (-2,0) (1,2) (-2,-1)
      2>1  (0,0) (-2,0) (1,0) (-2,1) (1,-1)
      2>3  (0,0) (2,0) (-1,0) (2,1) (-1,-1)
    ]],
  },
  half_turn = false,
}
