--- Reads the value of `--board`: plain rows, solution-finder's field file, or a fumen.
local board_file = require("host.game.board_file")
local fault = require("host.base.fault")
local files = require("luamino.files")
local fumen = require("host.fumen")
local text = require("host.base.text")

local field_file = { MAX_ROWS = 128 }

local MAX_FILE = 1024 * 1024

--- It has either rows or pages.
---@class luamino.FieldFile
---@field board string[]? rows from the top, "." for empty
---@field pages luamino.FumenPage[]?
---@field lines integer? to clear

--- The fumen in a file, on any line that is not a comment. A link may itself have a "#".
---@param contents string
---@param path string
---@return luamino.FumenPage[]?
local function find_fumen(contents, path)
  local lines, first = {}, nil
  for number, line in text.lines(contents) do
    if not line:find("^#") then
      first = first or fumen.is_in(line) and number or nil
      lines[#lines + 1] = first and line
    end
  end
  if not first then return nil end
  local ok, pages = fault.catch(fumen.decode, table.concat(lines, "\n"))
  return ok and pages or fault.usage("%s:%d: %s", path, first, pages.message)
end

--- The number that a field file starts with. A row, such as "12##..", is at least four cells wide.
---@param contents string
---@param path string
---@return integer?
local function find_lines(contents, path)
  for number, line in text.lines(contents) do
    if not line:find("^#") then
      local digits = not line:find("^[%w#._][%w#._][%w#._][%w#._]+$")
        and line:match("^(%d+)%s*%f[#\0]")
      local lines = digits and (math.tointeger(tonumber(digits)) or 0)
      if lines and (lines < 1 or lines > field_file.MAX_ROWS) then
        fault.usage(
          "%s:%d: the lines to clear must be from 1 to %d",
          path,
          number,
          field_file.MAX_ROWS
        )
      end
      return lines or nil
    end
  end
end

--- Raises usage faults.
---@param argument string a file, or else a fumen
---@param width integer? of the rows, if it is known
---@param height integer the most rows
---@return luamino.FieldFile
function field_file.read(argument, width, height)
  if fumen.is_in(argument) and not files.info(argument) then
    return { pages = fumen.decode(argument) }
  end
  local contents = text.read(argument, MAX_FILE)
  local found = { pages = find_fumen(contents, argument), lines = find_lines(contents, argument) }
  if found.pages then return found end
  if found.lines then contents = contents:gsub("#[^\n]*", ""):gsub("%d+", "", 1) end
  found.board = board_file.parse(contents, argument, width, height)
  return found
end

--- Reads the field file of solution-finder's `setup`, in which "*" is a cell to fill, "." and "+"
--- are cells that may be filled, and "_" is empty. Raises usage faults.
---@param argument string a file, or else a fumen
---@param width integer? of the rows, if it is known
---@return string[]? rows with "*" to fill, "+" for the margin and "." for empty; nil for a fumen
function field_file.read_setup(argument, width)
  if fumen.is_in(argument) and not files.info(argument) then return nil end
  local contents = text.read(argument, MAX_FILE)
  local marks = contents:gsub("#[^\n]*", "")
  if not marks:find("*", 1, true) or fumen.is_in(marks) then return nil end
  if find_lines(contents, argument) then marks = marks:gsub("%d+", "", 1) end
  -- Letters stand in for the marks, which may leave no cell empty.
  marks = marks:gsub("\u{2026}", "..."):gsub("%a", "X"):gsub("[.+]", "m"):gsub("%*", "f")
  local rows = board_file.parse(marks, argument, width, field_file.MAX_ROWS)
  for i, row in ipairs(rows) do
    rows[i] = row:gsub("[mf]", { m = "+", f = "*" })
  end
  return rows
end

return field_file
