--- Reads a board from a text file: rows from the top, with "." or "_" for an empty cell.
local fault = require("host.base.fault")
local text = require("host.base.text")

local board_file = {}

--- With no empty cell at all, a mark that is no letter and no "#" was most likely meant for one.
---@param contents string
---@param path string
local function check_marks(contents, path)
  if contents:find("[._]") or contents:find("\u{2026}") then return end
  for number, line in text.lines(contents) do
    local mark = line:match("[^%a#][\x80-\xbf]*")
    if mark then
      local message =
        "%s:%d: no cell is empty, since '%s' is a filled one; write '.' for an empty cell"
      fault.usage(message, path, number, mark)
    end
  end
end

--- Checks decoded text against a board's size. A letter is kept, for its piece's colour.
---@param contents string
---@param path string for messages
---@param width integer? by default, that of the first row
---@param height integer
---@return string[] rows
function board_file.parse(contents, path, width, height)
  local rows = {}
  for number, line in text.lines(contents) do
    local cells = line:gsub("\u{2026}", "...")
    local count = utf8.len(cells)
    if not count or cells:find("%c") then
      fault.usage("%s:%d: this is not a row of text", path, number)
    end
    width = width or count
    if cells:find(" ") then
      fault.usage("%s:%d: there is a space in this row; write '.' for an empty cell", path, number)
    elseif count ~= width then
      fault.usage(
        "%s:%d: this row has %d cells, and the board is %d wide",
        path,
        number,
        count,
        width
      )
    elseif #rows == height then
      fault.usage("%s:%d: the board has only %d rows", path, number, height)
    end
    rows[#rows + 1] = cells:gsub("_", "."):gsub("[\xc2-\xf4][\x80-\xbf]*", "#")
  end
  check_marks(contents, path)
  return rows
end

return board_file
