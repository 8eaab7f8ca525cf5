--- The methods of a game that are not steps; scripts/types/game.lua describes them all.
local Location = require("engine.util.location")
local assemble = require("engine.game.assemble")
local board_text = require("engine.pieces.board_text")
local core = require("luamino.core")
local events = require("engine.game.events")
local game_settings = require("engine.game.settings")
local matching = require("engine.game.steps.matching")
local misuse = require("engine.game.misuse")
local movers = require("engine.search.movers")
local options = require("engine.load.options")
local queue = require("engine.pieces.queue")
local schema = require("engine.util.schema")
local styles = require("engine.styles")
local timers = require("engine.game.timers")

local methods = {
  mover = movers.of_game,
  retune = game_settings.retune,
  settle = matching.settle,
  scatter = matching.scatter,
}

local emit = events.emit

local MAX_TIMERS, MAX_PITCH = 10000, 36
local DIRECTIONS = { left = true, right = true, down = true, up = true }

--- The interface relies on the fields of these.
local OWN_EVENTS = " spawn hold land shift turn drop lock clear garbage level finish message "
  .. "print sound cells_match cells_pop cells_fall cells_swap "

---@param game luamino.Game
---@param name string
---@return luamino.Piece
function methods.new_piece(game, name)
  return queue.new_piece(game, name)
end

---@param game luamino.Game
---@param piece luamino.Piece?
---@return luamino.Point[]
function methods.cells(game, piece)
  piece = piece or game.piece
  if piece and not (type(piece) == "table" and piece.shape) then
    misuse.argument(game, "cells", "a piece, as from game:new_piece", piece)
  end
  return piece and piece.shape:cells(piece.state, piece.x, piece.y) or {}
end

---@param game luamino.Game
---@param direction luamino.Direction
---@param distance integer?
---@param dx integer?
---@param dy integer?
---@return boolean
function methods.can_move(game, direction, distance, dx, dy)
  local piece = game.piece
  if not piece then return false end
  if not DIRECTIONS[direction] then
    misuse.argument(game, "can_move", '"left", "right", "down" or "up"', direction)
  end
  if distance or dx or dy then
    for _, cells in ipairs({ distance or 1, dx or 0, dy or 0 }) do
      if not math.tointeger(cells) then
        misuse.argument(game, "can_move", "whole numbers", cells)
      end
    end
  end
  return game.board:can_move(
    piece.shape,
    piece.state,
    piece.x,
    piece.y,
    direction,
    distance,
    dx,
    dy
  )
end

---@param game luamino.Game
---@param name string
---@return luamino.Random
function methods.random(game, name)
  local streams = game.internal.streams
  if type(name) ~= "string" and type(name) ~= "number" then
    misuse.argument(game, "random", "the name of a stream", name)
  end
  streams[name] = streams[name] or core.random(game.seed, name)
  return streams[name]
end

---@param game luamino.Game
---@param frames number
---@param action fun(game: luamino.Game)
function methods.after(game, frames, action)
  if type(frames) ~= "number" or frames < 0 or frames ~= frames or type(action) ~= "function" then
    error("expected game:after(frames, function(game) ... end)", 2)
  end
  local run = game.internal
  if #run.timers == MAX_TIMERS then error(("over %d timers are waiting"):format(MAX_TIMERS), 2) end
  run.timer_due = timers.add(run.timers, math.max(run.now, 0) + game_settings.ticks(frames), action)
end

---@param game luamino.Game
---@param path string
---@param value any
function methods.set(game, path, value)
  if type(path) ~= "string" or value == nil then error('expected game:set("name", value)', 2) end
  assemble.change(
    game,
    options.layer(path, value, Location.caller(game.internal.mode.place.script))
  )
end

--- Raises the stack, which pushes the piece up from the row at which it meets it.
---@param game luamino.Game
---@param count integer
---@param fill fun()
local function raise(game, count, fill)
  local board, piece = game.board, game.piece
  local risen = math.min(count, (select(2, board:size())))
  local room = piece and board:drop_distance(piece.shape, piece.state, piece.x, piece.y) or 0
  local overflowed = board:insert_rows(0, risen)
  fill()
  emit(game, "garbage", { lines = count })
  game.internal.clearing = false
  if piece then
    local lift = math.max(0, risen - room)
    -- A gap in the new rows may pass round the piece.
    while lift > 0 and board:fits(piece.shape, piece.state, piece.x, piece.y + lift - 1) do
      lift = lift - 1
    end
    piece.y, game.internal.lifted = piece.y + lift, game.internal.lifted + lift
  end
  if overflowed or piece and not board:fits(piece.shape, piece.state, piece.x, piece.y) then
    game:finish("lost", "top_out")
  end
end

---@param game luamino.Game
---@param lines integer
---@param hole integer?
function methods.add_garbage(game, lines, hole)
  local board = game.board
  local width, rows = board:size()
  lines = type(lines) == "number" and math.tointeger(lines) or lines
  if math.type(lines) ~= "integer" or lines < 0 then
    error(("expected a whole number of lines, 0 or more, got %s"):format(Location.show(lines)), 2)
  end
  if lines == 0 then return end
  hole = hole or game:random("garbage"):integer(0, width - 1)
  if not (math.tointeger(hole) and board:get(hole, 0)) then
    error(("a hole is in a column from 0 to %d"):format(width - 1), 2)
  end
  raise(game, lines, function()
    for i = 0, math.min(lines, rows) * width - 1 do
      if i % width ~= hole then board:set(i % width, i // width, styles.GARBAGE) end
    end
  end)
end

---@param game luamino.Game
---@param rows string[]
function methods.add_rows(game, rows)
  if type(rows) ~= "table" then error("expected a list of rows", 2) end
  raise(game, #rows, function()
    board_text.write(game.board, rows, game.internal.set)
  end)
end

---@param game luamino.Game
function methods.take_garbage(game)
  local link = game.internal.link
  if link then link.take() end
end

---@param game luamino.Game
---@return integer waiting
---@return integer ready
function methods.incoming(game)
  local link = game.internal.link
  if link then return link.count() end
  return 0, 0
end

---@param game luamino.Game
---@param ... integer the x and y of each place
---@return boolean
function methods.swap(game, ...)
  local given = { ... }
  for i = 1, 4 do
    given[i] = math.type(given[i]) and math.tointeger(given[i])
      or error("expected game:swap(x1, y1, x2, y2), with whole numbers", 2)
  end
  if not game.cursor then error("game:swap needs the setting `cursor`", 2) end
  local places = { { given[1], given[2] }, { given[3], given[4] } }
  return require("engine.game.steps.cursor_matching").swap(game, places)
end

---@param game luamino.Game
---@return boolean
function methods.is_settled(game)
  if not game.cursor then error("game:is_settled needs the setting `cursor`", 2) end
  return require("engine.game.steps.cursor_matching").is_settled(game)
end

---@param game luamino.Game
---@param name string
---@param fields table?
function methods.emit(game, name, fields)
  if type(name) ~= "string" then error("an event's type is text", 2) end
  if OWN_EVENTS:find(" " .. name .. " ", 1, true) then
    error(("'%s' is one of the engine's events; choose another name"):format(name), 2)
  end
  local event = schema.join(fields or {})
  if game.internal.events then emit(game, name, events.plain(event)) end
end

---@param game luamino.Game
---@param text string
function methods.say(game, text)
  emit(game, "message", { text = tostring(text):sub(1, 200) })
end

---@param game luamino.Game
---@param sound string
---@param pitch number?
function methods.play(game, sound, pitch)
  if type(sound) ~= "string" then error('expected a sound, as from asset("boom.wav")', 2) end
  if pitch ~= nil and not (type(pitch) == "number" and math.abs(pitch) <= MAX_PITCH) then
    local expected = "expected a pitch from -%d to %d semitones, got %s"
    error(expected:format(MAX_PITCH, MAX_PITCH, Location.show(pitch)), 2)
  end
  emit(game, "sound", { asset = sound, pitch = pitch })
end

return methods
