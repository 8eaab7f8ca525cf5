--- Plays a session from inputs written as text, with no window.
local core = require("luamino.core")
local fault = require("host.base.fault")
local input_list = require("host.game.input_list")
local spelling = require("engine.util.spelling")
local text = require("host.base.text")

local input_script = {}

local FRAME, NEVER = core.FRAME, core.NEVER
local STANDARD = require("engine.util.actions")
local MAX_FILE, MAX_WAIT, FORGET_AT = 64 * 1024 * 1024, 1000000, 3000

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
    local action, cause = action_named(rest:match("[^:]*$"), info)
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

--- What to play, and for how long. With no limit, play stops after the last input.
---@class luamino.Plan
---@field actions? string[] each waits for a piece, is pressed for a frame and released for one
---@field inputs? luamino.InputList
---@field forgets? boolean the session need not keep `inputs`, as no replay will be made of it
---@field bots? luamino.Bots bots that have joined the session; they play until it ends
---@field frames? integer
---@field max_pieces? integer
---@field on_frame? fun() called after every frame

--- Gives a session its inputs. It is called at the start of a frame, sends that frame's inputs, and
--- returns the start of the next frame in which it has any, or nil if it had already finished.
---@alias luamino.Feeder fun(start: integer): integer?

---@param session luamino.Session
---@param driver luamino.Session|luamino.Bots
---@param plan luamino.Plan
---@return luamino.Feeder
local function feed_inputs(session, driver, plan)
  local next_input = input_list.each(plan.inputs or input_list.new())
  local time, action, down = next_input()
  return function(start)
    if not time then return nil end
    while time and time < start + FRAME do
      driver:input(time, action, down)
      if plan.forgets and #session.inputs >= FORGET_AT then session.inputs = {} end
      time, action, down = next_input()
    end
    return time and time // FRAME * FRAME or start + FRAME
  end
end

---@param session luamino.Session
---@param driver luamino.Session|luamino.Bots
---@param actions string[]
---@return luamino.Feeder
local function feed_actions(session, driver, actions)
  local at, pressed, waited = 1, nil, 0
  return function(start)
    if pressed then
      driver:input(start, pressed, false)
      pressed = nil
    elseif not session:call("glance") then
      waited = waited + 1
      if waited > MAX_WAIT then fault.script("no piece has entered for %d frames", MAX_WAIT) end
    elseif actions[at] then
      at, pressed, waited = at + 1, actions[at], 0
      driver:input(start, pressed, true)
    else
      return nil
    end
    return start + FRAME
  end
end

---@param session luamino.Session
---@param plan luamino.Plan
---@return luamino.Feeder
local function feed_plan(session, plan)
  local bots = plan.bots
  local feed = plan.actions and feed_actions(session, bots or session, plan.actions)
    or feed_inputs(session, bots or session, plan)
  if not bots then return feed end
  local is_done = false
  return function(start)
    local wanted = not is_done and feed(start)
    is_done = not wanted
    return math.min(
      wanted or NEVER,
      bots:play_until(start + FRAME, plan.max_pieces) // FRAME * FRAME
    )
  end
end

--- Plays a session from the start of its next frame, with no countdown.
---@param session luamino.Session
---@param plan luamino.Plan
---@param feed? luamino.Feeder in place of the plan's inputs
function input_script.play(session, plan, feed)
  local last = plan.frames and plan.frames * FRAME or NEVER
  feed = feed or feed_plan(session, plan)
  local start, wanted = math.max(0, session.time + FRAME - 1) // FRAME * FRAME, 0
  session:advance(start)
  while start < last and session.status == "playing" do
    if plan.max_pieces and select(2, session:call("glance")) >= plan.max_pieces then return end
    if feed and start >= wanted then
      wanted = feed(start) or NEVER
      if wanted == NEVER then feed = nil end
    end
    if not feed and not plan.frames and (not plan.max_pieces or session.due == NEVER) then
      return
    end
    session:advance(start + FRAME)
    start = start + FRAME
    if plan.on_frame then
      plan.on_frame()
    elseif session.status == "playing" and not plan.max_pieces then
      start = math.max(start, math.min(wanted, session.due // FRAME * FRAME, last))
      session:advance(start)
    end
  end
end

return input_script
