--- Reads a position as solution-finder does, or as plain rows.
local board_file = require("host.board_file")
local fault = require("host.fault")
local files = require("luamino.files")
local fumen = require("host.fumen")
local text = require("host.text")

local field_file = {}

local MAX_FILE, MAX_ROWS = 1024 * 1024, 128

---@class luamino.FieldFile
---@field board string[] rows from the top, "." for empty
---@field lines integer? to clear
---@field pattern string? from a fumen's comment
---@field hold boolean? likewise

--- Takes the lines and options from a comment such as "4 -p *p7 --hold avoid".
---@param found luamino.FieldFile
---@param comment string
local function read_comment(found, comment)
  local words = " " .. comment .. " "
  ---@return string?
  local function option(short, long)
    local value = words:match("%s%-" .. short .. "%s+(.*)")
      or words:match("%s%-%-" .. long .. "%s+(.*)")
    return value and (value:match('^"([^"]*)"') or value:match("^'([^']*)'") or value:match("^%S+"))
  end
  local lines = option("c", "clear%-line") or words:match("^%s+(%d+)%s")
  found.lines = lines and math.tointeger(tonumber(lines))
  found.pattern = option("p", "patterns")
  local hold = option("H", "hold")
  if hold then found.hold = hold:lower() == "use" or hold:lower() == "yes" end
end

--- The first page, whose piece counts as filled.
---@param pasted string
---@return luamino.FieldFile
local function from_fumen(pasted)
  local page = fumen.decode(pasted)[1]
  local found = { board = page.board }
  local rows = page.board
  for _, cell in ipairs(page.piece and page.piece.cells or {}) do
    local x, y = cell[1], cell[2]
    while #rows <= y do
      table.insert(rows, 1, ("."):rep(fumen.WIDTH))
    end
    rows[#rows - y] = rows[#rows - y]:sub(1, x) .. page.piece.name .. rows[#rows - y]:sub(x + 2)
  end
  read_comment(found, page.comment or "")
  return found
end

--- `width` is that of the rows, if it is known. Raises usage faults.
---@param contents string decoded
---@param path string for messages
---@param width integer?
---@return luamino.FieldFile
function field_file.parse(contents, path, width)
  local uncommented = contents:gsub("#[^\n]*", "")
  local number, first = text.lines(uncommented)()
  if number and fumen.is_in(first) then
    local ok, found = fault.catch(from_fumen, uncommented)
    return ok and found or fault.usage("%s:%d: %s", path, number, found.message)
  end
  if not first:find("^%d+$") then
    return { board = board_file.parse(contents, path, width, MAX_ROWS) }
  end
  local lines = math.tointeger(tonumber(first))
  if not lines or lines < 1 or lines > MAX_ROWS then
    fault.usage("%s:%d: the lines to clear must be from 1 to %d", path, number, MAX_ROWS)
  end
  local rows = uncommented:gsub(first, "", 1)
  return { lines = lines, board = board_file.parse(rows, path, width, MAX_ROWS) }
end

--- Reads the value of `--board`: a file, or else a fumen.
---@param argument string
---@param width integer?
---@return luamino.FieldFile
function field_file.read(argument, width)
  if fumen.is_in(argument) and not files.info(argument) then return from_fumen(argument) end
  return field_file.parse(text.read(argument, MAX_FILE), argument, width)
end

return field_file
