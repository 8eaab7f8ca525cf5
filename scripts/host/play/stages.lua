--- A mode's numbered stages, if it has told of them by a `stages` event. See
--- docs/modding/puzzles.md.
local color = require("engine.color")

local stages = {}

local MAX_STAGES, MAX_ROWS, MAX_COLUMNS, MAX_QUEUE, MAX_TEXT = 1000, 40, 64, 16, 200

---@class luamino.Stage
---@field title string?
---@field task string?
---@field rows string[] from the top
---@field queue string[]
---@field solved boolean

---@class luamino.Stages
---@field option string that picks one by its number
---@field current integer
---@field list luamino.Stage[] not empty
---@field colors table<string, string> of the letters in the rows

---@param value any
---@return string?
local function words(value)
  return type(value) == "string" and value:sub(1, MAX_TEXT) or nil
end

---@param value any
---@param pattern string
---@param most integer
---@return string[]
local function parts(value, pattern, most)
  local found = {}
  for part in (type(value) == "string" and value or ""):gmatch(pattern) do
    if #found == most then break end
    found[#found + 1] = part:sub(1, MAX_COLUMNS)
  end
  return found
end

--- A mod may send anything, so what is not as it should be is left out.
---@param event table
---@return luamino.Stages? stages nil for any other event
function stages.read(event)
  if event.type ~= "stages" or type(event.option) ~= "string" or type(event.list) ~= "table" then
    return nil
  end
  local list, colors = {}, {}
  for i, stage in ipairs(event.list) do
    if type(stage) ~= "table" or i > MAX_STAGES then break end
    list[i] = {
      title = words(stage.title),
      task = words(stage.task),
      rows = parts(stage.board, "[^/]+", MAX_ROWS),
      queue = parts(stage.queue, "%S+", MAX_QUEUE),
      solved = stage.solved == true,
    }
  end
  for letter, name in pairs(type(event.colors) == "table" and event.colors or {}) do
    if color.rgba(name) then colors[letter] = name:lower() end
  end
  local current = math.tointeger(event.current)
  current = list[current] and current or 1
  return list[1] and { option = event.option, current = current, list = list, colors = colors }
end

return stages
