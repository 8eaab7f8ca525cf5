--- Garbage for `dig` and `survival`. A line is as thick, and its gap as wide, as a piece's cell.
local garbage = {}

local STYLE = luamino.cell({ color = "gray" })

local gap

--- Raises one line. Its gap is never in the same column as the last.
---@param game luamino.Game
function garbage.raise(game)
  local width, scale = game.settings.board.width, game.settings.scale
  local places, random = width // scale, game:random("garbage")
  gap = (gap and gap + random:integer(1, math.max(1, places - 1)) or random:integer(1, places))
    % places
  local row = ("#"):rep(gap * scale) .. ("."):rep(scale) .. ("#"):rep(width - (gap + 1) * scale)
  local rows = {}
  for i = 1, scale do
    rows[i] = row
  end
  game:add_rows(rows)
end

--- How many lines of the board hold any garbage.
---@param game luamino.Game
---@return integer
function garbage.count(game)
  local rows = 0
  for y = 0, game.board:height() - 1 do
    for _, value in ipairs(game.board:values(y)) do
      -- Only the low 16 bits say how a cell looks; a modifier may use the rest.
      if value & 0xffff == STYLE then
        rows = rows + 1
        break
      end
    end
  end
  return math.ceil(rows / game.settings.scale)
end

return garbage
