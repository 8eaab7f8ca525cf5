-- A rotation system. When a turn is blocked, each kick { x, y } is tried in order; y runs up.

---@type luamino.Rotation
return {
  kind = "rotation",
  title = "TITLE",
  extends = "srs", -- for its states. Every entry below wins over those that it has.
  kicks = {
    default = { { 0, 0 }, { -1, 0 }, { 1, 0 }, { 0, 1 } },
    -- For one piece:
    I = { { 0, 0 }, { -1, 0 }, { 1, 0 }, { -2, 0 }, { 2, 0 }, { 0, 1 }, { 0, 2 } },
    -- For one turn of one piece. States count clockwise from 0.
    T = { ["0>1"] = { { 0, 0 }, { -1, 0 }, { 0, 2 } } },
  },
}
