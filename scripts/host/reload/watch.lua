--- Notices that files have been saved. It looks at paths and not at open files, so a file that an
--- editor replaces by renaming counts like one that it writes over.
local files = require("luamino.files")

---@class luamino.Watch
---@field private stamps table<string, string|false> false while there is no such file
---@field private unsettled table<string, true> those that were missing or empty at the last look
local Watch = {}
Watch.__index = Watch

---@param paths? string[]
---@return luamino.Watch
function Watch.new(paths)
  local self = setmetatable({ stamps = {}, unsettled = {} }, Watch)
  for _, path in ipairs(paths or {}) do
    self:add(path)
  end
  return self
end

--- Watches a file or a folder's list of names, from now on. It need not exist yet.
---@param path string
function Watch:add(path)
  if self.stamps[path] ~= nil then return end
  local info = files.info(path)
  self.stamps[path] = info and info.stamp or false
end

--- The paths that have changed since the last call, sorted, or nil if none has. A file that is
--- missing or empty may be half saved, so it gets one more call to come back.
---@return string[]?
function Watch:changes()
  local changed
  for path, stamp in pairs(self.stamps) do
    local info = files.info(path)
    if (info and info.stamp or false) ~= stamp then
      local is_whole = info and (info.size > 0 or info.type ~= "file")
      self.unsettled[path] = not (is_whole or self.unsettled[path]) or nil
      if not self.unsettled[path] then
        self.stamps[path], changed = info and info.stamp or false, changed or {}
        changed[#changed + 1] = path
      end
    end
  end
  if changed then table.sort(changed) end
  return changed
end

--- Whether some file seemed half saved at the last look.
---@return boolean
function Watch:is_unsettled()
  return next(self.unsettled) ~= nil
end

return Watch
