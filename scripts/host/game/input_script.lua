--- Reads inputs that are written as text.
local core = require("luamino.core")
local fault = require("host.base.fault")
local input_list = require("host.game.input_list")
local spelling = require("engine.util.spelling")
local text = require("host.base.text")

local input_script = {}

local FRAME = core.FRAME
local STANDARD = require("engine.util.actions")
local MAX_FILE = 64 * 1024 * 1024

input_script.MAX_FRAMES = 1 << 40

--- The action that a word names. A standard one that the mode lacks is allowed, and does nothing.
--- In a match, "2:left" is player 2's.
---@param word string
---@param info luamino.Info
---@return string? action
---@return string? cause
local function action_named(word, info)
  local player, rest = word:match("^(%d+):(.+)$")
  if player and info.match then
    local number = tonumber(player)
    if number < 1 or number > info.match.players then
      return nil, ("the match has no player %s"):format(player:sub(1, 40))
    end
    local own = (info.match.boards or {})[number] or info
    local action, cause = action_named(rest:match("[^:]*$"), own --[[@as luamino.Info]])
    return action and (number > 1 and number .. ":" or "") .. action, cause
  end
  local known = { table.unpack(STANDARD) }
  for _, action in ipairs(info.actions) do
    if action.name == word then return word end
    known[#known + 1] = action.name
  end
  for _, name in ipairs(known) do
    if name:lower() == word:lower() then return name end
  end
  return nil, ("unknown action '%s'%s"):format(word:sub(1, 40), spelling.hint(word, known))
end

--- Reads actions with spaces or commas between them.
---@param words string
---@param info luamino.Info
---@return string[]
function input_script.actions(words, info)
  local actions = {}
  for word in words:gmatch("[^%s,]+") do
    local action, cause = action_named(word, info)
    actions[#actions + 1] = action or fault.usage("%s", cause)
  end
  return actions
end

--- Reads a line such as "12 +left" or "30.5 -left".
---@param line string
---@return number? frames nil if it is no such line
---@return string sign
---@return string word
local function read_line(line)
  local time, sign, word = line:match("^([0-9.]+) ([-+])([0-9:a-z_]+)$")
  if not time then
    local words = line:match("^[^#]*"):gsub("\u{2212}", "-"):gsub("\u{2013}", "-")
    time = words:match("^[%d.]+[Ee][-+]?%d+") or words:match("^[%d.]*")
    sign, word = words:match("^%s*([-+])%s*(%S+)%s*$", #time + 1)
  end
  return sign and tonumber(time), sign, word
end

--- Reads a file of such lines, in any order. `#` starts a comment.
---@param path string
---@param info luamino.Info
---@return luamino.InputList
function input_script.read(path, info)
  local inputs, numbers = input_list.new(), {}
  for number, line in text.lines(text.read(path, MAX_FILE)) do
    local frames, sign, word = read_line(line)
    if frames and frames <= input_script.MAX_FRAMES then
      if not numbers[word] then
        local action, cause = action_named(word, info)
        if #inputs.actions == input_list.MAX_ACTIONS then
          action, cause = nil, ("over %d different actions are named"):format(#inputs.actions)
        end
        if not action then fault.usage("%s:%d: %s", path, number, cause) end
        table.insert(inputs.actions, action)
        numbers[word] = #inputs.actions
      end
      input_list.add(inputs, math.floor(frames * FRAME), numbers[word], sign == "+")
    elseif not line:find("^#") then
      local message = "%s:%d: expected a frame and an action, as in '30.5 +left', not '%s'"
      fault.usage(message, path, number, line:sub(1, 40))
    end
  end
  input_list.sort(inputs)
  -- Otherwise the collector goes on at the pace that the file's text has set.
  collectgarbage()
  return inputs
end

return input_script
