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

--- A link goes at the first try, so none is followed. Hidden files stay, and so their folders do.
---@param path string
---@return boolean? is_gone
function Scratch.remove(path)
  if os.remove(path) then return true end
  for _, name in ipairs(files.list(path) or {}) do
    Scratch.remove(path .. "/" .. name)
  end
  return (os.remove(path))
end

function Scratch:__close()
  Scratch.remove(self.path)
end

return Scratch
