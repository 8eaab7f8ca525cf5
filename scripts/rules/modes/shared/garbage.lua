--- Garbage for one board. A line is as thick, and its gap as wide, as a piece's cell.
local garbage = {}

local STYLE = luamino.cell({ color = "gray" })

local gap

--- How many places there are for a gap.
---@param game luamino.Game
---@return integer
function garbage.places(game)
  return game.settings.board.width // game.settings.scale
end

--- Raises lines that are all alike.
---@param game luamino.Game
---@param lines integer
---@param is_open fun(place: integer): boolean whether there is a gap at a place, from 0
function garbage.add_pattern(game, lines, is_open)
  local scale, places, row, rows = game.settings.scale, garbage.places(game), "", {}
  for x = 0, game.settings.board.width - 1 do
    row = row .. (x // scale < places and is_open(x // scale) and "." or "#")
  end
  for i = 1, math.min(lines * scale, (select(2, game.board:size()))) do
    rows[i] = row
  end
  game:add_rows(rows)
end

--- Raises lines that have their gap in the same place.
---@param game luamino.Game
---@param lines integer
---@param place integer from 0
function garbage.add(game, lines, place)
  garbage.add_pattern(game, lines, function(other)
    return other == place
  end)
end

--- Raises one line. Its gap is never in the same column as the last.
---@param game luamino.Game
function garbage.raise(game)
  local places, random = garbage.places(game), game:random("garbage")
  gap = (gap and gap + random:integer(1, math.max(1, places - 1)) or random:integer(1, places))
    % places
  garbage.add(game, 1, gap)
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
