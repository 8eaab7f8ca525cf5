-- The third way to define a turn: list the cells of every state. Their order matters: cell k of one
-- state is cell k of the next, and keeps its colour.

--- One line for each state, clockwise.
---@param ... luamino.Point[]
---@return luamino.ShapeDefinition
local function states(...)
  return { states = { ... } }
end

---@type luamino.Rotation
return {
  kind = "rotation",
  title = "Table",
  description = "Looks up the cells of each state in a table. No kicks.",
  shapes = {
    I = states(
      { { 0, 0 }, { 0, -1 }, { 0, -2 }, { 0, -3 } },
      { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 2, 0 } },
      { { 0, 0 }, { 0, -1 }, { 0, -2 }, { 0, -3 } },
      { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 2, 0 } }
    ),
    J = states(
      { { 1, 0 }, { 1, -1 }, { 1, -2 }, { 0, -2 } },
      { { 2, -1 }, { 1, -1 }, { 0, -1 }, { 0, 0 } },
      { { 0, -2 }, { 0, -1 }, { 0, 0 }, { 1, 0 } },
      { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 2, -1 } }
    ),
    L = states(
      { { 0, 0 }, { 0, -1 }, { 0, -2 }, { 1, -2 } },
      { { 1, -1 }, { 0, -1 }, { -1, -1 }, { -1, -2 } },
      { { 0, -2 }, { 0, -1 }, { 0, 0 }, { -1, 0 } },
      { { -1, -1 }, { 0, -1 }, { 1, -1 }, { 1, 0 } }
    ),
    O = states(
      { { 0, 0 }, { 1, 0 }, { 0, -1 }, { 1, -1 } },
      { { 0, 0 }, { 1, 0 }, { 0, -1 }, { 1, -1 } },
      { { 0, 0 }, { 1, 0 }, { 0, -1 }, { 1, -1 } },
      { { 0, 0 }, { 1, 0 }, { 0, -1 }, { 1, -1 } }
    ),
    S = states(
      { { 0, 0 }, { 0, -1 }, { 1, -1 }, { 1, -2 } },
      { { 2, 0 }, { 1, 0 }, { 1, -1 }, { 0, -1 } },
      { { 0, 0 }, { 0, -1 }, { 1, -1 }, { 1, -2 } },
      { { 2, 0 }, { 1, 0 }, { 1, -1 }, { 0, -1 } }
    ),
    T = states(
      { { 1, 0 }, { 0, -1 }, { 1, -1 }, { 2, -1 } },
      { { 2, -1 }, { 1, 0 }, { 1, -1 }, { 1, -2 } },
      { { 1, -2 }, { 2, -1 }, { 1, -1 }, { 0, -1 } },
      { { 0, -1 }, { 1, -2 }, { 1, -1 }, { 1, 0 } }
    ),
    Z = states(
      { { 1, 0 }, { 1, -1 }, { 0, -1 }, { 0, -2 } },
      { { -1, 0 }, { 0, 0 }, { 0, -1 }, { 1, -1 } },
      { { 1, 0 }, { 1, -1 }, { 0, -1 }, { 0, -2 } },
      { { -1, 0 }, { 0, 0 }, { 0, -1 }, { 1, -1 } }
    ),
  },
  kicks = { default = { { 0, 0 } } },
  half_turn = false,
}
