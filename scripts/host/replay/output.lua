--- Whether a replay may be written to a path.
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local format = require("host.replay.format")
local system = require("luamino.system")

local output = {}

--- Raises a usage fault unless a file is empty, or a replay that this version could have written.
---@param path string
local function check_contents(path)
  local file <close>, cause = io.open(path, "r+b")
  if not file then return fault.usage("%s", cause) end
  local bytes = file:read(format.MAX_BYTES)
  local refusal = bytes and format.why_foreign(bytes)
  if refusal then fault.usage("%s: %s, so it is not written over", path, refusal) end
end

--- Raises a usage fault if writing a replay to a path would fail, or would destroy something other
--- than an earlier replay. It is to be called before the work that makes the replay, too.
---@param path string
function output.check(path)
  local info, real = files.info(path), files.real_path(path) or path
  if info and info.type == "other" then return end
  if info and info.type == "folder" then fault.usage("%s: it is a folder", path) end
  if path == "" then fault.usage("the replay's file needs a name") end
  if info and real:match("^(.*)/") == files.real_path(folders.journals()) then
    fault.usage("%s: it is a game that waits to be continued, so it is not written over", path)
  end
  if info then check_contents(path) end
  -- Only trying tells whether a folder takes new files.
  local trial = ("%s.%d.part"):format(real, system.process_id)
  local file, cause = io.open(trial, "wb")
  if not file then
    return fault.usage("%s%s", path, (cause --[[@as string]]):sub(#trial + 1))
  end
  file:close()
  os.remove(trial)
end

return output
