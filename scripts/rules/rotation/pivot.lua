-- The second way to define a turn: a piece is a pivot cell and offsets from it, and a clockwise
-- turn takes each offset (x, y) to (y, -x).

---@param ... luamino.Point
---@return luamino.ShapeDefinition
local function around(...)
  return { shape = { { 0, 0 }, ... }, pivot = { 0, 0 } }
end

---@type luamino.Rotation
return {
  kind = "rotation",
  title = "Pivot",
  description = "Turns every piece, even the O, about one of its cells. No kicks.",
  shapes = {
    I = around({ 0, 1 }, { 0, -1 }, { 0, -2 }),
    J = around({ 0, 1 }, { 0, -1 }, { -1, -1 }),
    L = around({ 0, 1 }, { 0, -1 }, { 1, -1 }),
    O = around({ 0, 1 }, { 1, 1 }, { 1, 0 }),
    S = around({ 0, 1 }, { 1, 0 }, { 1, -1 }),
    T = around({ -1, 0 }, { 1, 0 }, { 0, -1 }),
    Z = around({ 0, 1 }, { -1, 0 }, { -1, -1 }),
  },
  kicks = { default = { { 0, 0 } } },
  half_turn = false,
}
