--- Reads a TETR.IO replay, in either of its layouts, into inputs and the results that it claims.
--- Nothing in the file is trusted to have the right type. Faults do not name the file.
local core = require("luamino.core")
local fault = require("host.base.fault")
local json = require("host.base.json")
local options = require("host.replay.tetrio.options")

local file = {}

local FRAME = core.FRAME
local MAX_HOURS = 2
local MAX_FRAMES = MAX_HOURS * 3600 * 60

-- stylua: ignore
local ACTIONS = {
  moveLeft = "left", moveRight = "right", softDrop = "soft", hardDrop = "hard",
  rotateCW = "cw", rotateCCW = "ccw", rotate180 = "flip", hold = "hold",
}
--- Keys that can only end the recording.
local IDLE_KEYS = { retry = true, exit = true, chat = true }
local IDLE_EVENTS = { start = true, targets = true, strategy = true, manual_target = true }
--- The kinds of `ige`, an event from outside the game, that leave the board alone.
local IDLE_IGES = { target = true, allow_targeting = true, kev = true }
local STATUSES = { clear = "won", topout = "lost", topout_clear = "lost" }

--- What a file says of its game at some time. It may leave out any of these.
---@class luamino.TetrioClaim
---@field board string[]? the stack, as in a state
---@field hold string|false|nil
---@field pieces number?
---@field lines number?
---@field level number?
---@field score number?
---@field status string?

--- A board that the file stored on the way.
---@class luamino.TetrioCheckpoint
---@field frame integer
---@field inputs integer how many came before it
---@field board string[]

---@class luamino.TetrioGame
---@field setup luamino.Setup
---@field inputs (integer|string|boolean)[] as `session.inputs`
---@field time integer where it ends
---@field checkpoints luamino.TetrioCheckpoint[]
---@field claim luamino.TetrioClaim
---@field played_at integer?

--- The table at a path, or an empty one.
---@param value any
---@param ... string
---@return table
local function dig(value, ...)
  for _, key in ipairs({ ... }) do
    value = type(value) == "table" and value[key]
  end
  return type(value) == "table" and value or {}
end

---@param format string
---@return any nothing it never returns
local function damaged(format, ...)
  return fault.usage("the replay is damaged: " .. format, ...)
end

---@param rows any from the top
---@return string[]?
local function read_board(rows)
  if rows == nil then return nil end
  if type(rows) ~= "table" then damaged("a board is not a list of rows") end
  local board = {}
  for _, row in ipairs(rows) do
    if type(row) ~= "table" then damaged("a board is not a list of rows") end
    local letters = {}
    for x, cell in ipairs(row) do
      letters[x] = not cell and "." or type(cell) == "string" and #cell == 1 and cell:upper() or "#"
    end
    local line = table.concat(letters)
    if board[1] or line:find("[^.]") then board[#board + 1] = line end
  end
  return board
end

---@param game table
---@param stats table
---@param reason any
---@return luamino.TetrioClaim
local function read_claim(game, stats, reason)
  local claim = { board = read_board(game.board), status = STATUSES[reason] }
  local names = { pieces = "piecesplaced", lines = "lines", level = "level", score = "score" }
  for ours, theirs in pairs(names) do
    local value = stats[theirs]
    if value ~= nil and type(value) ~= "number" then damaged("`%s` is not a number", theirs) end
    claim[ours] = value
  end
  if not (claim.pieces and claim.lines) then damaged("it does not say how its game ended") end
  local held = dig(game, "hold").piece
  if game.hold then claim.hold = type(held) == "string" and held:sub(1, 8):upper() end
  return claim
end

--- Turns TETR.IO's keys into ours, which are never pressed twice without a release.
---@return fun(event: table, number: integer) add
---@return (integer|string|boolean)[] inputs
local function key_reader()
  local inputs, is_down, early = {}, {}, 0
  local function push(time, action, down)
    table.move({ time, action, down }, 1, 3, #inputs + 1, inputs)
  end
  return function(event, number)
    local data, down = dig(event, "data"), event.type == "keydown"
    local action, subframe = ACTIONS[data.key], data.subframe or 0
    if IDLE_KEYS[data.key] then return end
    if not action then options.refuse("the key " .. options.show(data.key)) end
    if type(subframe) ~= "number" or subframe < 0 or subframe > 1 then
      damaged("event %d has a `subframe` that is not from 0 to 1", number)
    end
    local time = event.frame * FRAME + math.min(FRAME - 1, math.floor(subframe * FRAME + 0.5))
    time = math.max(time, inputs[#inputs - 2] or 0)
    local is_shift = action == "left" or action == "right"
    if down and data.hoisted and is_shift and time == 0 and is_down[action] == nil then
      -- It was held through the countdown.
      table.move(inputs, early + 1, #inputs, early + 4)
      table.move({ -1, action, true }, 1, 3, early + 1, inputs)
      early = early + 3
    else
      if down and is_down[action] then push(time, action, false) end
      push(time, action, down)
    end
    is_down[action] = down
  end,
    inputs
end

---@param stamp any such as "2023-03-01T12:00:00.000Z"
---@return integer? seconds since 1970
local function read_date(stamp)
  local pattern = "^(20%d%d)%-([01]%d)%-([0-3]%d)T([0-2]%d):([0-5]%d):([0-5]%d)"
  local year, month, day, hour, minute, second = tostring(stamp):match(pattern)
  if not year then return nil end
  -- Counting from March puts a leap day at the end of its year.
  local months = tonumber(year) * 12 + tonumber(month) - 3
  local years = months // 12
  local days = years * 365 + years // 4 + (months % 12 * 153 + 2) // 5 + tonumber(day) - 719484
  return math.tointeger(
    ((days * 24 + tonumber(hour)) * 60 + tonumber(minute)) * 60 + tonumber(second)
  )
end

---@param event any
---@param number integer
---@param after integer the frame of the event before it
local function check_event(event, number, after)
  if type(event) ~= "table" or math.type(event.frame) ~= "integer" then
    damaged("event %d has no frame", number)
  elseif event.frame < after then
    damaged("event %d goes back in time", number)
  elseif event.frame > MAX_FRAMES then
    fault.usage("the game is over the limit of %d hours", MAX_HOURS)
  end
end

---@param root table
---@return table[] events
local function events_of(root)
  if dig(root, "replay").rounds or dig(root, "data")[1] then
    options.refuse("a match of several players (.ttrm)")
  end
  local events = dig(root.replay or root.data, "events")
  if not events[1] then fault.usage("it is not a TETR.IO replay: it has no events") end
  return events
end

---@param contents string
---@return luamino.TetrioGame
function file.read(contents)
  local root, cause, line = json.decode(contents)
  if type(root) ~= "table" then
    return fault.usage("it is not valid JSON, on line %d: %s", line, cause)
  end
  local add_key, inputs = key_reader()
  local checkpoints, frame, first, last = {}, 0, nil, nil
  for number, event in ipairs(events_of(root)) do
    check_event(event, number, frame)
    frame = event.frame
    if event.type == "keydown" or event.type == "keyup" then
      add_key(event, number)
    elseif event.type == "full" then
      local board = read_board(dig(event, "data", "game").board) or {}
      if frame == 0 and board[1] then options.refuse("a game that starts with a stack") end
      first = first or dig(event, "data")
      table.insert(checkpoints, { frame = frame, inputs = #inputs // 3, board = board })
    elseif event.type == "end" then
      last = dig(event, "data")
      break
    elseif event.type == "ige" then
      if not IDLE_IGES[dig(event, "data").type] then options.refuse("a game with garbage") end
    elseif not IDLE_EVENTS[event.type] then
      options.refuse("the event " .. options.show(event.type))
    end
  end
  if not last then return damaged("its game has no end") end
  local ending, results =
    last.export and dig(last, "export") or last, dig(root, "replay", "results")
  local stats = results.stats or root.endcontext or ending.stats
  local reason = results.gameoverreason or ending.gameoverreason or last.reason
  return {
    setup = options.setup({
      dig(ending, "options"),
      dig(first, "options"),
      dig(root, "replay", "options"),
    }),
    inputs = inputs,
    time = (frame + 1) * FRAME,
    checkpoints = checkpoints,
    claim = read_claim(dig(ending, "game"), dig(stats), reason),
    played_at = read_date(root.ts),
  }
end

return file
