--- A temporary folder, which goes with all that it holds when it is closed.
local files = require("luamino.files")
local quote = require("host.text").for_shell

---@class luamino.Scratch
---@field path string
local Scratch = {}
Scratch.__index = Scratch

---@return luamino.Scratch
function Scratch.new()
  local path = os.tmpname()
  assert(os.remove(path) and files.make_folder(path))
  return setmetatable({ path = path }, Scratch)
end

function Scratch:__close()
  os.execute("rm -r " .. quote(self.path))
end

return Scratch
