--- Where things go in a terminal of any size: the board in the middle, a panel on each side, and
--- a line of help below.
local layout = {}

---@class luamino.TerminalLayout: luamino.TerminalPlace
---@field columns integer that the board takes
---@field top integer the row of its highest visible cells
---@field headroom integer how many rows of cells show above those
---@field panel_top integer the first row of each panel
---@field panel integer the width of each panel
---@field left integer the first column of the left panel
---@field right integer the first column of the right panel

--- A part of the screen, from top to bottom, that begins `after` so many columns.
---@alias luamino.TerminalRoom { after: integer, columns: integer, rows: integer }

local NARROWEST_PANEL, WIDEST_PANEL = 10, 18
local LEAST_HEADROOM, MOST_HEADROOM = 2, 4

--- Room for the pause and results boxes, however small the board is.
local FEWEST_ROWS = 13

--- The size of terminal that a board needs.
---@param width integer
---@param height integer
---@param half boolean
---@return integer columns
---@return integer rows
function layout.needed(width, height, half)
  local rows = height + LEAST_HEADROOM
  return (half and width or 2 * width) + 2 * (NARROWEST_PANEL + 2),
    math.max(FEWEST_ROWS, (half and (rows + 1) // 2 or rows) + 2)
end

---@param room luamino.TerminalRoom
---@param width integer
---@param height integer
---@param half boolean
---@return luamino.TerminalLayout?
local function fit(room, width, height, half)
  local least_columns, least_rows = layout.needed(width, height, half)
  if room.columns < least_columns or room.rows < least_rows then return nil end
  local columns, per_row = half and width or 2 * width, half and 2 or 1
  local margin = (room.columns - columns) // 2
  local column = room.after + margin + 1
  local row = least_rows - 2 + (room.rows - least_rows + 1) // 2
  local panel = math.min(WIDEST_PANEL, margin - 2)
  local top = row - (height - 1) // per_row
  return {
    half = half,
    column = column,
    row = row,
    columns = columns,
    top = top,
    panel_top = math.min(top, row + 3 - FEWEST_ROWS),
    headroom = math.min(MOST_HEADROOM, row * per_row - height),
    panel = panel,
    left = column - 2 - panel,
    right = column + columns + 2,
  }
end

--- Lays out boards side by side: at full size if they fit, else at half size, which needs Unicode.
---@param screen luamino.TerminalScreen
---@param views luamino.View[]
---@return luamino.TerminalLayout[]? places nil if they do not fit
function layout.choose(screen, views)
  local columns = screen.columns // #views
  for _, half in ipairs({ false, screen.abilities.unicode or nil }) do
    local places = {}
    for index, view in ipairs(views) do
      local room = { after = (index - 1) * columns, columns = columns, rows = screen.rows }
      places[#places + 1] = fit(room, view.width, view.height, half)
    end
    if #places == #views then return places end
  end
end

return layout
