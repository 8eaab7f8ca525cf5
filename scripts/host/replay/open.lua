--- Opens a replay that a user has named: one of ours, or by the end of its name, TETR.IO's.
local replays = require("host.replay")
local tetrio = require("host.replay.tetrio")

local open = {}

local READERS = { replay = replays.read, ttr = tetrio.read, ttrm = tetrio.read }

---@param path string
---@return (fun(path: string): luamino.Replay)?
local function reader_of(path)
  return READERS[path:lower():match("%.(%a+)$")]
end

--- Whether a file's name says that it is a replay.
---@param path string
---@return boolean
function open.is_replay(path)
  return reader_of(path) ~= nil
end

--- Raises a usage fault that names the file, unless it is a replay that can be played.
---@param path string
---@return luamino.Replay
function open.file(path)
  return (reader_of(path) or replays.read)(path)
end

return open
