--- Writes TETR.IO replays for tests.
local copy = require("host.base.copy")
local json = require("host.base.json")

local ttr = {}

-- stylua: ignore
local KEYS = {
  left = "moveLeft", right = "moveRight", soft = "softDrop", hard = "hardDrop",
  cw = "rotateCW", ccw = "rotateCCW", flip = "rotate180", hold = "hold",
}

--- Keys are written as "0 ^left 2.5 -left 3 +cw 4 hard": hoisted, released, pressed and tapped.
function ttr.events(keys)
  local events = {}
  for time, sign, name in keys:gmatch("(%S+)%s+([-+^]?)(%S+)") do
    local frame, tenths = time:match("^(%d+)%.?(%d?)$")
    local data = { key = KEYS[name] or name, subframe = (tonumber(tenths) or 0) / 10 }
    data.hoisted = sign == "^" or nil
    for _, kind in ipairs({ sign ~= "-" and "keydown", (sign == "-" or sign == "") and "keyup" }) do
      events[#events + 1] = kind and { frame = tonumber(frame), type = kind, data = data } or nil
    end
  end
  return events
end

--- A board of 40 rows, from its lowest ones as text.
function ttr.board(rows)
  local board = {}
  for y = 1, 40 do
    board[y] = {}
    for letter in (rows[y - 40 + #rows] or ".........."):gmatch(".") do
      table.insert(board[y], letter == "." and json.null or letter:lower())
    end
  end
  return board
end

--- The text of a file. A game has `keys` or `events`, `options`, `frame` (its last), `stats`,
--- `reason`, `board` and `hold`. With `old`, it has the layout and the rules of 2023.
function ttr.text(game)
  local events = game.events or ttr.events(game.keys or "")
  local options = copy({ version = game.old and 15 or 19, seed = 1 }, game.options or {})
  local stats = game.stats or { piecesplaced = 0, lines = 0 }
  local frame = game.frame or events[1] and events[#events].frame or 0
  local all = table.move(events, 1, #events, 2, { { frame = 0, type = "start" } })
  local root = { ts = "2024-02-29T12:00:01.000Z", user = { username = "\27[2J%s" } }
  if game.old then
    local state = { board = ttr.board(game.board or {}), hold = { piece = game.hold or json.null } }
    table.insert(all, 1, { frame = 0, type = "full", data = { options = options } })
    local data = { reason = game.reason, export = { game = state, stats = stats } }
    table.insert(all, { frame = frame, type = "end", data = data })
    root.data, root.endcontext = { events = all }, stats
  else
    table.insert(all, { frame = frame, type = "end" })
    local results = { stats = stats, gameoverreason = game.reason }
    root.replay = { events = all, options = options, results = results }
  end
  return json.encode(root)
end

return ttr
