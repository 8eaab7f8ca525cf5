--- Records each game that is played, and opens one that was begun earlier.
---
--- | flag | |
--- |---|---|
--- | `resume` | a `luamino.UnfinishedGame` to go on with |
--- | `take_over` | the session of a replay, to go on from where it stands |
--- | `record` | a file to write the game's replay to |
local Recorder = require("host.records.recorder")
local input_log = require("host.game.input_log")
local seating = require("host.bots.seating")

---@class luamino.Saving
---@field recorder luamino.Recorder
---@field is_continued boolean whether the game was begun earlier; it then starts paused
---@field private game luamino.LiveGame
---@field private options luamino.RecorderOptions
---@field private resumed luamino.Recorder?
---@field private has_written boolean?
local Saving = {}
Saving.__index = Saving

---@param game luamino.LiveGame
---@return luamino.Saving
function Saving.new(game)
  local flags = game.flags
  local seated = flags.resume and flags.resume.seating or flags
  flags.bots, flags.second = seated.bots, seated.second
  local options = { seating = seating.of(flags.bots, flags.second) }
  function options.on_problem(message)
    game.notify("not_saved", message)
  end
  return setmetatable({ game = game, options = options }, Saving)
end

--- The session that is to be continued, if any. A restart begins afresh.
---@return luamino.Session?
function Saving:open()
  local flags, session = self.game.flags, self.game.flags.take_over
  if flags.resume then
    session, self.resumed = Recorder.resume(flags.resume, self.options)
  end
  flags.resume, flags.take_over, self.is_continued = nil, nil, session ~= nil
  if session then input_log.release_all(session) end
  return session
end

---@param is_reloaded boolean?
function Saving:start(is_reloaded)
  local session = self.game.session
  local last = self.recorder
  self.recorder = self.resumed or Recorder.new(session, self.options)
  if last then last:drop_session() end
  self.is_continued = self.is_continued and not is_reloaded
  if self.is_continued and not self.resumed then self.recorder:mark("practice") end
  if is_reloaded then self.game:mark("reloaded") end
  if is_reloaded and session.status ~= "playing" then self.recorder:discard() end
  self.resumed = nil
end

--- Writes the file of `--record`. A game that was hardly begun does not replace an earlier one.
function Saving:write_file()
  local game, recorder = self.game, self.recorder
  if not game.flags.record then return end
  local view = not game.session.fault and game.view or nil
  if self.has_written and game.state ~= "over" and not recorder:is_worth_keeping(view) then
    return
  end
  self.has_written = true
  recorder:export(game.flags.record, function(message)
    game.notify("problem", message)
  end)
end

--- After a reload the game goes on in another session, and is recorded there. One that a script's
--- error stopped is kept as well, unless the new session holds all of it.
---@param is_for_later boolean?
---@param reloaded luamino.Reloaded?
function Saving:stop(is_for_later, reloaded)
  local game, recorder = self.game, self.recorder
  if reloaded and reloaded.session and (reloaded.how == "replayed" or not game.session.fault) then
    return recorder:discard()
  end
  if reloaded then recorder:mark("reloaded") end
  game.rewind:come_back()
  recorder[is_for_later and "suspend" or "quit"](recorder)
  if game.state ~= "over" then self:write_file() end
end

return Saving
