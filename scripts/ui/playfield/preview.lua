--- A picture of a mode for its card: its board with some of its pieces stacked, and a few facts.
local Session = require("host.game.session")
local board = require("ui.playfield.board")
local cell_bounds = require("host.base.cell_bounds")
local fault = require("host.base.fault")
local paint = require("ui.look.paint")
local records = require("host.records")
local strings = require("ui.text.strings")

---@class luamino.Preview
---@field view luamino.View
---@field private picture luamino.BoardView
local Preview = {}
Preview.__index = Preview

local FACTS_WIDTH = 112
local FILLED_PART, MAX_DROPS, HOLE_COST = 0.3, 24, 6

--- The cells turned a quarter, and moved to start from (0, 0).
---@param cells luamino.ViewCell[]
---@return luamino.ViewCell[]
local function turned(cells)
  local _, bottom, right = cell_bounds(cells)
  local result = {}
  for index, cell in ipairs(cells) do
    result[index] = { cell[2] - bottom, right - cell[1], cell[3] }
  end
  return result
end

--- Where cells come to rest on a skyline, and how untidy that is.
---@param cells luamino.ViewCell[]
---@param heights integer[] from column 0
---@param x integer
---@return integer y
---@return number cost
local function rest(cells, heights, x)
  local y, lowest, cost = 0, {}, 0
  for _, cell in ipairs(cells) do
    y = math.max(y, heights[x + cell[1]] - cell[2])
    lowest[cell[1]] = math.min(lowest[cell[1]] or cell[2], cell[2])
    cost = cost + cell[2] / #cells
  end
  for column, row in pairs(lowest) do
    cost = cost + HOLE_COST * (y + row - heights[x + column])
  end
  return y, cost + y
end

--- Drops cells where they lie most tidily, if they fit at all.
---@param picture luamino.BoardView
---@param heights integer[]
---@param cells luamino.ViewCell[]
local function drop(picture, heights, cells)
  local best = { cost = math.huge, cells = {} }
  for _ = 1, 4 do
    cells = turned(cells)
    for x = 0, picture.width - 2 - select(3, cell_bounds(cells)) do
      local y, cost = rest(cells, heights, x)
      if cost < best.cost then best = { cost = cost, cells = cells, x = x, y = y } end
    end
  end
  for _, cell in ipairs(best.cells) do
    local x, y = best.x + cell[1], best.y + cell[2]
    for row = #picture.rows + 1, y + 1 do
      picture.rows[row] = { ("\0"):rep(picture.width):byte(1, -1) }
    end
    picture.rows[y + 1][x + 1], heights[x] = cell[3], math.max(heights[x], y + 1)
  end
end

--- A board that starts with something on it is shown as it starts.
---@param view luamino.View
---@param pieces luamino.ViewPiece[]
---@return luamino.BoardView
local function make_picture(view, pieces)
  local picture =
    { width = view.width, height = view.height, styles = view.styles, rows = view.rows }
  if #view.rows > 0 or #pieces == 0 then return picture end
  local heights = {}
  for x = 0, view.width - 1 do
    heights[x] = 0
  end
  picture.rows = {}
  for count = 0, MAX_DROPS - 1 do
    if #picture.rows > view.height * FILLED_PART then break end
    drop(picture, heights, pieces[count % #pieces + 1].cells)
  end
  return picture
end

---@param session luamino.Session at its start
---@return luamino.Preview
function Preview.of(session)
  session:advance(1)
  local view, pieces, seen = session:view(), {}, {}
  for _, piece in ipairs({ view.piece or view.next[1], table.unpack(view.next) }) do
    if not seen[piece.name] then table.insert(pieces, piece) end
    seen[piece.name] = true
  end
  return setmetatable({ view = view, picture = make_picture(view, pieces) }, Preview)
end

--- Only a game knows its pieces, so this starts one, from the player's progress as a real one
--- would. Raises a fault if it cannot.
---@param setup luamino.Setup
---@return luamino.Preview
---@return luamino.Session closed
function Preview.new(setup)
  local session <close> =
    Session.new(setup, { print = function() end, start = false, is_brief = true })
  local has_records, progress = fault.catch(records.progress, session.info)
  session.setup.progress = has_records and next(progress) and progress or nil
  session:restart()
  return Preview.of(session), session
end

--- Draws nothing if the box is too small for it.
---@param box luamino.Box
function Preview:draw(box)
  if box.h < 130 then return end
  local view = self.view
  local is_tall = box.h > 2 * box.w + 100
  local room = { x = box.x, y = box.y, w = box.w - 6, h = math.min(2 * box.w, box.h - 200) }
  if not is_tall then
    room.w, room.h = math.min(box.w * 0.55, box.w - FACTS_WIDTH), math.min(box.h, 460)
  end
  local well = board.fit(view, room)
  well.x = paint.snap(box.x + 3)
  board.draw(self.picture, well)
  local facts = {
    { "menu.board", ("%d × %d"):format(view.width, view.height) },
    { "game.next", tostring(#view.next) },
    { "game.hold", strings.get(view.has_hold and "menu.yes" or "menu.no") },
  }
  local x, pitch = well.x + well.w + 32, math.min(60, box.h / #facts)
  local top = math.max(box.y, well.y + well.h - pitch * #facts + 16)
  if is_tall then
    x, top = box.x, well.y + well.h + 24
  end
  local width = box.x + box.w - x
  for index, fact in ipairs(facts) do
    local y = top + (index - 1) * pitch
    paint.text(strings.get(fact[1]), x, y + 8, { size = 13, color = "muted", width = width })
    paint.text(fact[2], x, y + 30, { font = "bold", size = 20, width = width })
  end
end

return Preview
