---@type luamino.Rotation
return {
  kind = "rotation",
  title = "SRS+",
  description = "SRS, but the I kicks alike on the left and the right.",
  extends = "srs",
  kicks = {
    I = {
      ["0>1"] = { { 0, 0 }, { 1, 0 }, { -2, 0 }, { -2, -1 }, { 1, 2 } },
      ["0>3"] = { { 0, 0 }, { -1, 0 }, { 2, 0 }, { 2, -1 }, { -1, 2 } },
      ["3>2"] = { { 0, 0 }, { 1, 0 }, { -2, 0 }, { 1, 2 }, { -2, -1 } },
      ["2>1"] = { { 0, 0 }, { -2, 0 }, { 1, 0 }, { -2, 1 }, { 1, -2 } },
      ["1>0"] = { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, -2 }, { 2, 1 } },
    },
  },
}
