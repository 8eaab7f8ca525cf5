--- Makes a replay of ours from a TETR.IO replay, by playing its keys under the mode `tetrio`. The
--- file's results are used only to tell whether that came to the same game.
local Session = require("host.game.session")
local core = require("luamino.core")
local fault = require("host.base.fault")
local file = require("host.replay.tetrio.file")
local input_log = require("host.game.input_log")
local options = require("host.replay.tetrio.options")
local replays = require("host.replay")
local text = require("host.base.text")

local tetrio = {}

tetrio.MAX_BYTES = 8 * 1024 * 1024

---@param ours string[]
---@param theirs string[]
---@param setup luamino.Setup
---@return boolean
local function is_same_board(ours, theirs, setup)
  local a, b = table.concat(ours, "/"), table.concat(theirs, "/")
  -- TETR.IO stores colours, and gives the pieces of this kick set each other's.
  if setup.rotation == "tetra_x" then return a:gsub("%a", "#") == b:gsub("%a", "#") end
  return a == b
end

--- Plays the game to its end.
---@param session luamino.Session
---@param game luamino.TetrioGame
---@return integer? frame of the first stored board that it did not have
local function play(session, game)
  local _ <close> = session:show_progress(game.time)
  local strayed
  for _, checkpoint in ipairs(game.checkpoints) do
    if checkpoint.frame > 0 and not strayed then
      input_log.feed(session, game.inputs, checkpoint.inputs)
      session:advance(checkpoint.frame * core.FRAME)
      local is_same = is_same_board(session:state().board, checkpoint.board, game.setup)
      strayed = not is_same and checkpoint.frame or nil
    end
  end
  replays.play_to(session, game, game.time)
  return strayed
end

---@param state luamino.State
---@param game luamino.TetrioGame
---@return string[]
local function differences(state, game)
  local claim, found = game.claim, {}
  if claim.board and not is_same_board(state.board, claim.board, game.setup) then
    found[1] = "the board"
  end
  for _, name in ipairs({ "pieces", "lines", "level", "score", "hold", "status" }) do
    local ours, theirs = state[name] or false, claim[name]
    if theirs ~= nil and theirs ~= ours then
      local here, there = options.show(ours or "none"), options.show(theirs or "none")
      found[#found + 1] = ("%s (%s here, %s in the file)"):format(name, here, there)
    end
  end
  return found
end

--- Raises a usage fault, which does not name the file, unless the game can be played.
---@param contents string of a .ttr file
---@return luamino.Replay
function tetrio.convert(contents)
  local game = file.read(contents)
  local session <close> = Session.new(game.setup)
  local strayed = play(session, game)
  local state, replay = session:state(), replays.capture(session)
  local found = differences(state, game)
  replay.played_at = game.played_at or replay.played_at
  replay.result = replays.result(state, state.frames / replay.about.rate)
  if found[1] then
    local since = strayed and ("; the board already differs in frame %d"):format(strayed) or ""
    replay.differs = table.concat(found, ", ") .. since
  end
  return replay
end

---@param path string
---@return luamino.Replay
function tetrio.read(path)
  local ok, result = fault.catch(tetrio.convert, text.read(path, tetrio.MAX_BYTES))
  if not ok then fault.usage("%s: %s", path, result.message) end
  return result
end

return tetrio
