--- The step by which an opponent's attack reaches the board.
local colors = require("engine.pieces.colors")

--- A gap is as wide as a piece's cell, and on the board even if that has shrunk since the attack.
---@param game luamino.Game
---@param lines integer
---@param hole integer
local function add_rows(game, lines, hole)
  local scale, width, height = game.settings.scale, game.board:size()
  if scale == 1 then return game:add_garbage(lines, hole % width) end
  local before, rows = hole // scale % math.max(1, width // scale) * scale, {}
  for i = 1, math.min(lines * scale, height) do
    rows[i] = ("#"):rep(before) .. ("."):rep(scale) .. ("#"):rep(width - before - scale)
  end
  game:add_rows(rows)
end

--- Gray rows would never clear where colours match, so half a row of colours falls in for each.
---@param game luamino.Game
---@param amount integer
local function drop_colors(game, amount)
  local cells, random, values = colors.in_play(game), game:random("garbage"), {}
  local width, rows = game.board:size()
  local count = amount
    * width
    * game.settings.scale
    / (2 * (game.internal.merged.attack_per_row or 1))
  for i = 1, math.min(math.ceil(count), width * rows) do
    values[i] = colors.shade(game, cells[random:integer(1, #cells)])
  end
  game:scatter(values)
end

---@param game luamino.Game
---@param amount integer
---@param holes integer[]?
---@return integer? taken
return function(game, amount, holes)
  if
    math.type(amount) ~= "integer"
    or amount < 0
    or amount > 1 << 20
    or type(holes or {}) ~= "table"
  then
    error("expected game:receive(amount, holes), with a whole amount", 2)
  end
  local merged, taken = game.internal.merged, 0
  if merged.matching and merged.colors then return drop_colors(game, amount) end
  local unit = merged.attack_per_row or 1
  local column = not (holes and holes[amount])
    and game:random("garbage"):integer(0, game.board:size() - 1)
  while taken + unit <= amount and game.status == "playing" do
    local hole, lines = column or assert(holes)[taken + 1], 0
    repeat
      taken, lines = taken + unit, lines + 1
    until taken + unit > amount or not column and assert(holes)[taken + 1] ~= hole
    add_rows(game, lines, hole)
  end
  return taken
end
