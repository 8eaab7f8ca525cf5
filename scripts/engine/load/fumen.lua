--- `luamino.fumen`. The host decodes, and its answer is recorded as a script is, so a replay needs
--- no reader. host/fumen/answer.lua says how the answer is laid out.
local host = require("luamino.host")

---@param text string
---@param pattern string
---@return string[]
local function all(text, pattern)
  local found = {}
  for each in text:gmatch(pattern) do
    found[#found + 1] = each
  end
  return found
end

---@param line string
---@return luamino.FumenPageView
local function read_page(line)
  local board, piece, lock, hold, queue, comment = table.unpack(all(line, "([^\t]*)\t"))
  local cells = {}
  for x, y in piece:gmatch("(%d+),(%d+)") do
    cells[#cells + 1] = { tonumber(x), tonumber(y) }
  end
  return {
    board = all(board, "[^/]+"),
    piece = cells[1] and { name = piece:sub(1, 1), cells = cells },
    lock = lock ~= "",
    hold = hold ~= "" and hold or nil,
    queue = all(queue, "."),
    comment = comment,
  }
end

---@param text any
---@return luamino.FumenPageView[]
return function(text)
  if type(text) ~= "string" then error("expected a fumen, as text", 2) end
  local answer, cause = host.ask("fumen", text)
  if not answer then error(cause, 2) end
  local pages = {}
  for i, line in ipairs(all(answer, "[^\n]+")) do
    pages[i] = read_page(line)
  end
  return pages
end
