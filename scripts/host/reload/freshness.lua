--- Tells when the files no longer say what a rules state was told. Saving a file unchanged, or one
--- that the state never read, does not count.
local Sources = require("host.sandbox.sources")
local Watch = require("host.reload.watch")
local core = require("luamino.core")
local mods = require("host.mods")

---@class luamino.Freshness
---@field sources luamino.Sources
---@field failed boolean
---@field private watch luamino.Watch
---@field private assets table<string, integer> the hash of each image and sound, by its name
---@field private known integer how many of the answers are being watched
---@field private doubted boolean whether new answers are yet to be compared
---@field private touched boolean whether a file's stamp has changed since they were
---@field private stale boolean
local Freshness = {}
Freshness.__index = Freshness

--- With `failed`, the load did not finish, and may want a file that does not exist. Then every
--- question is asked again at each look, as there is no path to watch.
---@param sources luamino.Sources
---@param failed? boolean
---@return luamino.Freshness
function Freshness.new(sources, failed)
  local self = { sources = sources, failed = failed or false, known = -1, stale = false }
  self.watch, self.assets, self.doubted, self.touched = Watch.new(), {}, true, false
  setmetatable(self, Freshness):follow()
  return self
end

---@param name string of an asset
---@return integer
local function hash_of(name)
  return core.hash(mods.asset(name) or "")
end

---@private
---@param name string of a script or an asset
function Freshness:watch_file(name)
  local mod, path = mods.split(name)
  if mod then self.watch:add(mod:holder_of(path)) end
end

--- A game may load more as it goes. Returns whether it has.
---@private
---@return boolean
function Freshness:follow()
  if self.known == self.sources.count then return false end
  self.known = self.sources.count
  for key, answer in pairs(self.sources.answers) do
    local script, asset = key:match("^script\0(.*)"), key:find("^asset\0") and answer[1]
    if script or asset then
      self:watch_file(script or asset --[[@as string]])
    end
    if asset then
      self.assets[asset] = self.assets[asset] or hash_of(asset --[[@as string]])
    end
  end
  return true
end

---@param answer string|string[]|false|nil
---@return string|false
local function flatten(answer)
  if type(answer) == "table" then return table.concat(answer, "\0") end
  return answer or false
end

--- Asks a question again, from its key among the answers.
---@param sources luamino.Sources
---@param key string
local function ask_again(sources, key)
  local words = {}
  for word in (key .. "\0"):gmatch("([^\0]*)\0") do
    words[#words + 1] = word
  end
  if words[1] == "find" then words[5] = math.tointeger(words[5]) end
  sources:answer(table.unpack(words))
end

--- The answers that the same questions get now, but for those about the engine.
---@private
---@return luamino.Sources
function Freshness:ask_all()
  local now = Sources.new()
  for key in pairs(self.sources.answers) do
    if not key:find("^engine\0") then ask_again(now, key) end
  end
  return now
end

---@private
---@return boolean
function Freshness:answers_differ()
  for key, answer in pairs(self:ask_all().answers) do
    local before = self.sources.answers[key]
    if before and flatten(answer[1]) ~= flatten(before[1]) then return true end
  end
  return false
end

---@private
---@return boolean
function Freshness:assets_differ()
  for name, hash in pairs(self.assets) do
    if hash_of(name) ~= hash then return true end
  end
  return false
end

--- One for which the files are fresh as they are now.
---@return luamino.Freshness
function Freshness:renewed()
  return Freshness.new(self:ask_all(), self.failed)
end

--- Looks at the files. Once it has returned true, it always does.
---@return boolean
function Freshness:is_stale()
  if self.stale or self.sources.sealed then return self.stale end
  -- A file may be saved between its reading and its first stamp, so new files are compared too.
  local has_grown, changes = self:follow(), self.watch:changes()
  self.doubted, self.touched = self.doubted or has_grown, self.touched or changes ~= nil
  if not (self.doubted or self.touched or self.failed) or self.watch:is_unsettled() then
    return false
  end
  self.stale = self:answers_differ() or self.touched and self:assets_differ()
  self.doubted, self.touched = false, false
  return self.stale
end

return Freshness
