--- A temporary folder, which goes with all that it holds when it is closed.
local files = require("luamino.files")

---@class luamino.Scratch
---@field path string
local Scratch = {}
Scratch.__index = Scratch

---@return luamino.Scratch
function Scratch.new()
  local path = os.tmpname()
  os.remove(path)
  assert(files.make_folder(path))
  return setmetatable({ path = path }, Scratch)
end

--- A link goes at the first try, so none is followed.
---@param path string
local function remove(path)
  if os.remove(path) then return end
  for _, name in ipairs(files.list(path) or {}) do
    remove(path .. "/" .. name)
  end
  os.remove(path)
end

function Scratch:__close()
  remove(self.path)
end

return Scratch
