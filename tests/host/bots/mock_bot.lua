-- A bot that speaks the Tetris Bot Protocol and keeps its own board, as real ones do. It shares no
-- code with the front end. Arguments: how to misbehave, and a file to log what it is sent.
-- Like Cold Clear 2, it suggests one move only, and always assumes that it may hold.
local json = require("host.base.json")

local quirk

local SHAPES = {
  I = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 2, 0 } },
  O = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } },
  T = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 0, 1 } },
  L = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 1, 1 } },
  J = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { -1, 1 } },
  S = { { -1, 0 }, { 0, 0 }, { 0, 1 }, { 1, 1 } },
  Z = { { 0, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 } },
}
-- Each orientation as a cosine and a sine.
local FACING = { north = { 1, 0 }, east = { 0, -1 }, south = { -1, 0 }, west = { 0, 1 } }

local board, queue, hold
local asked, thoughts = 0, 0

local function say(message)
  io.stdout
    :write(json.encode(message), quirk == "untidy" and '\r\n\n{"type":"chat"}\n' or "\n")
    :flush()
end

local function cells(place)
  local list, cos, sin = {}, table.unpack(FACING[place.orientation])
  for i, cell in ipairs(SHAPES[place.type]) do
    list[i] = { place.x + cell[1] * cos - cell[2] * sin, place.y + cell[1] * sin + cell[2] * cos }
  end
  return list
end

local function is_filled(x, y)
  return x < 0 or x > 9 or y < 0 or board[y + 1][x + 1]
end

local function fits(place)
  for _, cell in ipairs(cells(place)) do
    if is_filled(cell[1], cell[2]) then return false end
  end
  return true
end

--- Drops a piece, and returns how bad that is: high, or over gaps.
local function drop(place)
  while fits(place) do
    place.y = place.y - 1
  end
  place.y = place.y + 1
  local cost, lowest = 0, {}
  for _, cell in ipairs(cells(place)) do
    cost, lowest[cell[1]] = cost + cell[2], math.min(lowest[cell[1]] or 99, cell[2])
  end
  for x, y in pairs(lowest) do
    if not is_filled(x, y - 1) then cost = cost + 12 end
  end
  return cost
end

local function best_move()
  local best, least = nil, math.huge
  for _, name in ipairs({ queue[1], hold or queue[2] }) do
    for _, orientation in ipairs({ "north", "east", "south", "west" }) do
      for x = 0, 9 do
        local place = { type = name, orientation = orientation, x = x, y = 30 }
        local cost = fits(place) and drop(place) or math.huge
        if cost < least then
          best, least = place, cost
        end
      end
    end
  end
  return { location = best, spin = "none" }
end

local function play(place)
  for _, cell in ipairs(cells(place)) do
    board[cell[2] + 1][cell[1] + 1] = place.type
  end
  for y = 40, 1, -1 do
    local is_full = true
    for x = 1, 10 do
      is_full = is_full and board[y][x]
    end
    if is_full then
      table.remove(board, y)
      board[40] = {}
    end
  end
  local active = table.remove(queue, 1)
  if active ~= place.type and not hold then table.remove(queue, 1) end
  if active ~= place.type then hold = active end
end

local function suggest()
  local floating =
    { location = { type = queue[1], orientation = "north", x = 4, y = 15 }, spin = "none" }
  asked = asked + 1
  thoughts = thoughts + 1
  if quirk == "slow" and thoughts <= 2 then return say({ type = "suggestion", moves = {} }) end
  if quirk == "tunnels" and asked == 1 then
    local sealed = { type = "O", orientation = "north", x = 0, y = 0 }
    return say({ type = "suggestion", moves = { { location = sealed, spin = "none" } } })
  end
  if asked <= 3 or quirk == "fair" or quirk == "slow" or quirk == "tunnels" then
    return say({ type = "suggestion", moves = { best_move() } })
  end
  if quirk == "dies" then os.exit(3) end
  if quirk == "babbles" then io.stdout:write("thinking\27[2J...\n"):flush() end
  while quirk == "chatters" do
    say({ type = "chat" })
  end
  local moves = ({
    illegal = { floating },
    malformed = { { location = { type = queue[1], orientation = "up", x = {} } }, 7 },
    resigns = {},
    untidy = { floating, "what", best_move() },
  })[quirk]
  if moves then say({ type = "suggestion", moves = moves }) end
end

return function(arguments)
  quirk = arguments[1]
  local log <close> = assert(io.open(arguments[2], "w"))
  say({ type = "info", name = "Mock", version = "1", author = "", features = {} })
  for line in io.lines() do
    log:write(line, "\n"):flush()
    local message = assert(json.decode(line))
    if message.type == "rules" then
      say(
        quirk == "refuses" and { type = "error", reason = "unsupported_rules" }
          or { type = "ready" }
      )
    elseif message.type == "start" then
      board, queue, hold = message.board, message.queue, message.hold
    elseif message.type == "suggest" then
      suggest()
    elseif message.type == "play" then
      play(message.move.location)
      thoughts = 0
    elseif message.type == "new_piece" then
      table.insert(queue, message.piece)
    elseif message.type == "quit" then
      break
    end
  end
  return 0
end
