--- Which definitions a soak has played, and how.
local setups = require("soak.setups")

local Covered = {}
Covered.__index = Covered

-- stylua: ignore
local KINDS = {
  "mode", "stage", "match", "scene", "theme", "bot", "modifier", "pieces", "rotation", "randomizer",
  "scoring",
}

function Covered.new()
  return setmetatable({ seen = {}, kinds = {} }, Covered)
end

--- `way` is "keys" or "bots".
function Covered:add(setup, way, bots)
  local function add(kind, id)
    if not id then return end
    self.kinds[kind], self.seen[kind .. " " .. id] = true, true
    self.seen[("%s %s %s"):format(way, kind, id)] = true
  end
  for _, kind in ipairs(KINDS) do
    add(kind, setup[kind])
  end
  for _, id in ipairs(setup.with or {}) do
    add("modifier", id)
  end
  for _, bot in ipairs(bots or {}) do
    add("bot", bot.id)
  end
end

--- The ids of a kind that have not been played, in one way or in any.
function Covered:missing(kind, way)
  local missing = {}
  for _, id in ipairs(setups.ids[kind]) do
    if not self.seen[(way and way .. " " or "") .. kind .. " " .. id] then
      table.insert(missing, id)
    end
  end
  return missing
end

--- A line for each kind that has been played at all.
function Covered:report()
  local lines = {}
  for _, kind in ipairs(KINDS) do
    local count, missing = #setups.ids[kind], self:missing(kind)
    local keys, bots = #self:missing(kind, "keys"), #self:missing(kind, "bots")
    local line = ("%s: %d of %d"):format(kind, count - #missing, count)
    if kind ~= "bot" then
      line = ("%s, %d by keys, %d by bots"):format(line, count - keys, count - bots)
    end
    if missing[1] and #missing <= 8 then line = line .. "; not " .. table.concat(missing, ", ") end
    lines[#lines + 1] = self.kinds[kind] and line or nil
  end
  return table.concat(lines, "\n")
end

return Covered
