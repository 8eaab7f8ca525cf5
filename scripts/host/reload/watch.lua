--- Notices that files have been saved. It looks at paths and not at open files, so a file that an
--- editor replaces by renaming counts like one that it writes over.
local files = require("luamino.files")

---@class luamino.Watch
---@field private stamps table<string, string|false> false while there is no such file
---@field private unsettled table<string, true> those that were missing or empty at the last look
---@field private always string[] the paths that every look covers
---@field private by_turns string[] the others
---@field private turn integer the index of the last of those that was looked at
---@field private most number
local Watch = {}
Watch.__index = Watch

---@param paths? string[] every look covers these
---@param most? integer a look covers only so many of those that are added later, by turns
---@return luamino.Watch
function Watch.new(paths, most)
  local self = { stamps = {}, unsettled = {}, by_turns = {}, turn = 0, most = most or math.huge }
  setmetatable(self, Watch)
  for _, path in ipairs(paths or {}) do
    self:add(path)
  end
  self.always, self.by_turns = self.by_turns, {}
  return self
end

--- Watches a file or a folder's list of names, from now on. It need not exist yet.
---@param path string
function Watch:add(path)
  if self.stamps[path] ~= nil then return end
  local info = files.info(path)
  self.stamps[path] = info and info.stamp or false
  table.insert(self.by_turns, path)
end

--- A file that is missing or empty may be half saved, so it gets one more look to come back.
---@private
---@param path string
---@param changed string[] gains the path if it has changed
function Watch:look_at(path, changed)
  local info = files.info(path)
  if (info and info.stamp or false) == self.stamps[path] then return end
  local is_whole = info and (info.size > 0 or info.type ~= "file")
  self.unsettled[path] = not (is_whole or self.unsettled[path]) or nil
  if self.unsettled[path] then return end
  self.stamps[path] = info and info.stamp or false
  table.insert(changed, path)
end

--- The paths that have changed since they were last looked at, sorted, or nil if none has.
---@return string[]?
function Watch:changes()
  local changed = {}
  for _, path in ipairs(self.always) do
    self:look_at(path, changed)
  end
  for _ = 1, math.min(#self.by_turns, self.most) do
    self.turn = self.turn % #self.by_turns + 1
    self:look_at(self.by_turns[self.turn], changed)
  end
  table.sort(changed)
  return changed[1] and changed
end

--- Whether some file seemed half saved at the last look.
---@return boolean
function Watch:is_unsettled()
  return next(self.unsettled) ~= nil
end

return Watch
