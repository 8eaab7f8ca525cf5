--- Traces of games, and turns drawn as text.
local Game = require("support.game")
local core = require("luamino.core")
local sandboxes = require("host.sandbox")
local t = require("support.test")

local support = {}

--- A game of a mode with some settings laid over it.
function support.variant(mode, body, setup)
  setup.body = ('extends = "%s", %s'):format(mode, body)
  return Game.new(setup)
end

--- The state after each of a game's first frames, from 0. Inputs are as for `Game:send`.
function support.trace(game, frames, inputs)
  local by_frame, states = {}, {}
  for time, action in (inputs or ""):gmatch("(%S+)%s+(%S+)") do
    local frame = math.floor(tonumber(time))
    by_frame[frame] = ("%s %s %s"):format(by_frame[frame] or "", time, action)
  end
  for frame = 0, frames - 1 do
    states[frame] = game:send(by_frame[frame] or ""):to(frame + 1):state()
  end
  return states
end

--- The frames in which a measure of the state changes, while there is one.
function support.changes(states, measure)
  local frames = {}
  for frame = 1, #states do
    local before, after = measure(states[frame - 1]), measure(states[frame])
    if before ~= nil and after ~= nil and before ~= after then table.insert(frames, frame) end
  end
  return frames
end

function support.left(state)
  return state.piece and state.piece.cells[1][1]
end

function support.bottom(state)
  if not state.piece then return nil end
  local lowest = math.huge
  for _, cell in ipairs(state.piece.cells) do
    lowest = math.min(lowest, cell[2])
  end
  return lowest
end

function support.active(state)
  return state.piece ~= nil
end

--- The active piece's leftmost and rightmost columns, then its lowest and highest rows.
function support.extent(game)
  local cells, top = game:state().piece.cells, 0
  for _, cell in ipairs(cells) do
    top = math.max(top, cell[2])
  end
  return { cells[1][1], cells[#cells][1], game:bottom(), top }
end

--- The value of a figure beside the board.
function support.field(game, name)
  for _, field in ipairs(game.session:view().fields) do
    if field.name == name then return field.value end
  end
end

--- The rows a frame at which a mode's pieces fall at a level.
function support.gravity(mode, level, options)
  local body = ("levels = { first = %d }, "):format(level)
    .. "on_spawn = function(game) print(('%a'):format(game.settings.gravity)) end"
  return tonumber(support.variant(mode, body, { options = options }).printed[1])
end

--- Plays on until a piece is active, holding nothing.
function support.await_piece(game)
  while not game:state().piece and game.session.status == "playing" do
    game.session:advance(game.session.time + core.FRAME)
  end
  return game
end

local ask = sandboxes.lasting("query")

--- Turns the piece that is drawn with "o" among the "#" of a board. Gives the same picture
--- afterwards, and whether the turn was made, and with which kick.
function support.turn(rotation, name, state, turn, picture)
  local board, cells = {}, {}
  for i, row in ipairs(picture) do
    board[i] = row:gsub("o", ".")
    for x in row:gmatch("()o") do
      table.insert(cells, { x - 1, #picture - i })
    end
  end
  local answer = ask(
    "turn",
    { rotation = rotation, piece = name, state = state, turn = turn, board = board, cells = cells }
  )
  if not answer.result then return nil end
  for _, cell in ipairs(answer.result.cells) do
    local x, i = cell[1], #picture - cell[2]
    board[i] = board[i]:sub(1, x) .. "o" .. board[i]:sub(x + 2)
  end
  return board, answer.kick
end

--- Asserts a turn drawn as rows of "before after". With no pictures of after, the turn must fail.
function support.turns(rotation, name, state, turn, rows)
  local before, after = {}, {}
  for i, row in ipairs(rows) do
    before[i], after[i] = row:match("^%S+"), row:match(" (%S+)$")
  end
  local what = ("%s: %s from state %d, %s"):format(rotation, name, state, turn)
  t.equal(support.turn(rotation, name, state, turn, before), after[1] and after, what)
end

return support
