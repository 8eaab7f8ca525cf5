--- Watches a replay. It is the game's own screen, which play/features/viewer.lua drives.
local replays = require("host.replay")
local strings = require("ui.text.strings")

---@param app luamino.App
---@param replay luamino.Replay
---@return luamino.Screen
local function new(app, replay)
  if replay.error then app:warn(replay.error) end
  if replay.differs then app:warn(strings.get("replay.differs") .. "\n" .. replay.differs) end
  return app:screen_module("play").new(app, replays.fresh_setup(replay.setup), { replay = replay })
end

return { new = new }
