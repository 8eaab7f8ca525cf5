--- The player's settings, kept in a text file that they may edit. See
--- docs/reference/settings-file.md.
local Document = require("host.settings.document")
local files = require("luamino.files")
local folders = require("host.base.folders")
local schema = require("host.settings.schema")
local sorted_keys = require("host.base.sorted_keys")
local spelling = require("engine.util.spelling")
local text = require("host.base.text")
local values = require("host.settings.values")

local VERSION = 1
local MAX_BYTES = 64 * 1024

---@class luamino.Settings
---@field path string
---@field problems string[] what is wrong with the file, each as "path:line: cause"
---@field revision integer grows whenever a value may have changed
---@field private chosen table<string, any> the values that the player has set
---@field private lines table<string, integer> the number of the line that sets each
---@field private tried table<string, any> values for this run alone
---@field private unsaved table<string, true>
---@field private stamp string?
local Settings = {}
Settings.__index = Settings

--- A new file, which shows each default as a comment.
---@return string
local function template()
  local lines = {
    "# Luamino's settings. Remove the # before a line to change it. Bindings are lists,",
    "# such as: keys.hard = up, space",
    "version = " .. VERSION,
    "",
  }
  for _, name in ipairs(schema.names) do
    local spec = assert(schema.find(name))
    if spec.default ~= nil then
      lines[#lines + 1] = ("# %s = %s"):format(name, spec.type.write(spec.default))
    end
  end
  return table.concat(lines, "\n") .. "\n"
end

--- Reads the file, or gives the reason why it must be left alone.
---@param path string
---@return luamino.SettingsDocument?
---@return string? problem
local function open(path)
  if not files.info(path) then return Document.new(template()), nil end
  local bytes, cause = text.read_bytes(path, MAX_BYTES)
  if not bytes then return nil, ("%s: %s"):format(path, cause) end
  local decoded, damage = text.decode(bytes)
  if not decoded then return nil, ("%s: %s"):format(path, damage) end
  if decoded:find("\0", 1, true) then return nil, path .. ": it is not a text file" end
  local document = Document.new(bytes)
  for number, line in ipairs(document.lines) do
    if line.name == "version" and (tonumber(line.value) or 0) > VERSION then
      local format = "%s:%d: it is from a newer Luamino (version %s; this one reads %d)"
      return nil, format:format(path, number, line.value, VERSION)
    end
  end
  return document
end

--- Puts a line's value in `chosen`, or says why not.
---@param line luamino.SettingLine
---@param chosen table<string, any>
---@return string? problem
---@return boolean? is_ignored whether a setting was given a value that it cannot have
local function apply(line, chosen)
  if line.malformed then return "expected 'name = value'" end
  local name = line.name
  if not name then return end
  if name == "version" then
    return tonumber(line.value) ~= VERSION and "version: expected " .. VERSION or nil
  end
  local spec = schema.find(name)
  if not spec then
    return ("there is no setting '%s'%s"):format(name, spelling.hint(name, schema.names))
  end
  local value, expected = spec.type.read(line.value)
  if value == nil then return ("%s = %s: %s"):format(name, line.value, expected), true end
  local repeated = chosen[name] ~= nil
  chosen[name] = value
  return repeated and name .. " is set twice; this line wins" or nil
end

--- Reads the settings. It never fails: what is wrong is in `problems`, and has its default.
---@param path string? the player's own file if nil
---@return luamino.Settings
function Settings.load(path)
  local self = setmetatable({
    path = path or folders.config .. "/settings.txt",
    revision = 0,
    chosen = {},
    tried = {},
    unsaved = {},
  }, Settings)
  self:read()
  return self
end

---@private
function Settings:read()
  self.stamp = (files.info(self.path) or {}).stamp
  local document, refusal = open(self.path)
  local chosen, problems = {}, { refusal }
  self.lines = {}
  for number, line in ipairs(document and document.lines or {}) do
    local problem, is_ignored = apply(line, chosen)
    if problem then problems[#problems + 1] = ("%s:%d: %s"):format(self.path, number, problem) end
    if line.name and not is_ignored then self.lines[line.name] = number end
  end
  for name in pairs(self.unsaved) do
    chosen[name] = self.chosen[name]
  end
  self.chosen, self.problems, self.revision = chosen, problems, self.revision + 1
end

--- Reads the file again if an editor or another copy has changed it. Unsaved changes stay.
---@return boolean changed
function Settings:refresh()
  if (files.info(self.path) or {}).stamp == self.stamp then return false end
  self:read()
  return true
end

--- Where a setting's value was written, as "path:line"; nil if it is not from the file.
---@param name string
---@return string?
function Settings:place(name)
  local number = not self.unsaved[name] and self.lines[name]
  return number and ("%s:%d"):format(self.path, number) or nil
end

---@param name string
---@return luamino.SettingSpec
local function spec_of(name)
  return schema.find(name) or error(("there is no setting '%s'"):format(name), 3)
end

--- The player's value, or else the default. Do not change a table that this returns.
---@param name string
---@return any
function Settings:get(name)
  local value = self.tried[name] or self.chosen[name]
  if value ~= nil then return value end
  local spec = spec_of(name)
  if name == "effects" and self:get("reduced_motion") then return 0 end
  if spec.follows then return self:get(spec.follows) end
  return spec.default
end

--- Changes a value at once; `save` makes it last. Raises if the setting cannot have that value.
---@param name string
---@param value any nil for the default
function Settings:set(name, value)
  local type = spec_of(name).type
  if value ~= nil then
    local expected
    value, expected = type.read(type.write(value))
    if value == nil then error(("%s: %s"):format(name, expected), 2) end
  end
  self.tried[name] = nil
  self.chosen[name], self.unsaved[name], self.revision = value, true, self.revision + 1
end

--- Puts a value in force until the setting is `set`, and never saves it.
---@param name string
---@param value any not false
function Settings:try(name, value)
  self.tried[name], self.revision = value, self.revision + 1
end

--- Writes the values that were set into the file as it now stands, and changes no other line.
---@return true? saved
---@return string? problem
function Settings:save()
  if not next(self.unsaved) then return true end
  local folder = self.path:match("(.+)/") or "."
  local done, cause = files.make_folder(folder)
  if not done then return nil, ("%s: %s"):format(folder, cause) end
  -- Where the file system has no locks, saving without one is better than not saving.
  local _ <close> = files.lock(folder)
  local document, refusal = open(self.path)
  if not document then return nil, refusal end
  for _, name in ipairs(sorted_keys(self.unsaved)) do
    if self.chosen[name] == nil then
      document:remove(name)
    else
      document:set(name, spec_of(name).type.write(self.chosen[name]))
    end
  end
  done, cause = files.replace(self.path, document:bytes())
  if not done then return nil, ("%s: %s"):format(self.path, cause) end
  self.unsaved = {}
  self:read()
  return true
end

--- What `setup.handling` takes. It holds only what the player has set; the mode decides the rest.
---@param rate number? the mode's frames a second; 60 if nil
---@param player integer? 2 for the second person, who has the first one's where they have set none
---@return luamino.Handling
function Settings:handling(rate, player)
  local handling = player == 2 and self:handling(rate) or {}
  for name, value in pairs(self.chosen) do
    local spec = spec_of(name)
    local field = player == 2 and spec.follows or player ~= 2 and spec.handling and name
    if field then
      local is_time = type(value) == "table"
      handling[field] = is_time and value.amount * (rate or 60) / values.per_second[value.unit]
        or value
    end
  end
  return handling
end

return Settings
